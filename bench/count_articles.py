"""Counts the papers, references and citation markers in a folder of TEI or JATS, sharing no code with Ibid's readers."""

import re
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

TEI = "{http://www.tei-c.org/ns/1.0}"
DASH = r"\s?[-–—−]+\s?"


def count_tei(root):
    references = root.findall(f".//{TEI}listBibl/{TEI}biblStruct")
    markers = [ref for ref in root.iter(f"{TEI}ref") if ref.get("type") == "bibr"]
    return Counter(references=len(references), markers=len(markers))


def count_jats(root):
    for letter in root.findall("sub-article"):
        root.remove(letter)
    ids = [ref.get("id") for ref in root.iter("ref")]
    markers = 0
    for parent in root.iter():
        for marker, after in zip(parent, [*parent[1:], None]):
            if marker.get("ref-type") != "bibr":
                continue
            text = "".join(marker.itertext())
            own_range = re.fullmatch(rf"\W*(\d+){DASH}(\d+)\W*", text)
            markers += int(own_range[2]) - int(own_range[1]) + 1 if own_range else len(marker.get("rid").split())
            opens_range = re.fullmatch(r"\W*\d+\W*", text) and re.fullmatch(rf"\]?{DASH}\[?", marker.tail or "")
            if opens_range and after is not None and after.get("ref-type") == "bibr":
                markers += max(ids.index(after.get("rid")) - ids.index(marker.get("rid")) - 1, 0)
    return Counter(references=len(ids), markers=markers)


total = Counter()
for path in Path(sys.argv[1]).iterdir():
    article = ElementTree.parse(path).getroot()
    total += Counter(papers=1) + (count_tei(article) if article.tag == f"{TEI}TEI" else count_jats(article))
print(dict(total))
