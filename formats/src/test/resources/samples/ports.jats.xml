<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE article PUBLIC "-//NLM//DTD JATS//EN" "absent.dtd">
<article>
  <front>
    <journal-meta><journal-title-group><journal-title>J Test</journal-title></journal-title-group></journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.1000/AB</article-id>
      <title-group><article-title>Green <italic>ports</italic></article-title></title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0002-1825-0097</contrib-id>
          <name><surname>Doe</surname><given-names>Jane R</given-names></name><xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author"><name><surname>R&ouml;e</surname><given-names>Karl</given-names></name></contrib>
        <contrib contrib-type="editor"><name><surname>Editor</surname><given-names>Ed</given-names></name></contrib>
      </contrib-group>
      <aff id="a1"><label>1</label><addr-line>Department of Biology, Test University, Portsville</addr-line></aff>
      <pub-date pub-type="collection"><year>2021</year></pub-date>
      <pub-date pub-type="epub"><day>7</day><year>2020</year></pub-date>
      <volume>252</volume><elocation-id>119625</elocation-id>
      <abstract abstract-type="toc"><p>Read all about it.</p></abstract>
      <abstract><title>Abstract</title><p>Ports can be cleaner.</p><p><bold>DOI:</bold> <ext-link xlink:href="x">10.1000/ab.001</ext-link></p></abstract>
    </article-meta>
  </front>
  <body>
    <sec><label>1</label><title>Introduction</title>
      <p>Tides help [<xref ref-type="bibr" rid="r1">1</xref>–<xref ref-type="bibr" rid="r3">3</xref>]<fig><label>Figure 1</label><caption><p>A tide.</p></caption></fig> and harm.</p>
      <table-wrap><table><tr><td>1.5</td><td>2.5</td></tr><tr><td>Silt</td><td><xref ref-type="bibr" rid="r9">9</xref></td></tr></table></table-wrap>
    </sec>
  </body>
  <back>
    <ack><p>We thank our funders.</p></ack>
    <ref-list>
      <ref id="r1"><element-citation publication-type="journal">
        <person-group person-group-type="author"><name><surname>Poe</surname><given-names>AB</given-names></name><etal/></person-group>
        <person-group person-group-type="editor"><name><surname>Editor</surname></name></person-group>
        <year>2001a</year><article-title>Tides at work</article-title><source>Test Rev</source><volume>55</volume><fpage>68</fpage>
        <pub-id pub-id-type="pmid">123</pub-id>
      </element-citation></ref>
      <ref id="r2"><mixed-citation publication-type="book"><collab>Harbour Board</collab> (<year>2005</year>) <source>Harbour design</source></mixed-citation></ref>
      <ref id="r3"><mixed-citation>Zoe Z, Moe B. Silt and sand. Test Rev. 1999 Mar;3(1):4-9. doi:10.1000/cd.</mixed-citation></ref>
    </ref-list>
  </back>
  <sub-article><body><p>Thank you for submitting your work.</p></body></sub-article>
</article>
