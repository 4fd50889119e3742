package org.ibid.engine.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Names;

/** Records for a test. Each linking also checks that the reverse order of records gives the same result. */
final class Shelf {
    private record Item(String source, Entry header, List<Entry> references, boolean fullText) {}

    private final List<Item> items = new ArrayList<>();

    static Entry.Builder entry(String title, String authors, int year) {
        return Entry.builder().title(title).authors(Names.parseList(authors)).year(year);
    }

    static Identifier doi(String value) {
        return new Identifier(Scheme.DOI, value);
    }

    static Identifier user(String value) {
        return new Identifier(Scheme.USER, value);
    }

    static List<String> ids(Linkage linkage) {
        return linkage.works().stream().map(Work::id).toList();
    }

    static List<String> names(Linkage linkage) {
        return linkage.people().stream().map(Person::name).toList();
    }

    Shelf paper(Entry.Builder header, Entry.Builder... references) {
        return row("papers.csv", header, references);
    }

    Shelf row(String source, Entry.Builder header, Entry.Builder... references) {
        items.add(new Item(
                source,
                header.build(),
                Arrays.stream(references).map(Entry.Builder::build).toList(),
                false));
        return this;
    }

    Shelf fullText(String stem, Entry.Builder header) {
        items.add(new Item(stem + ".xml", header.label(stem).build(), List.of(), true));
        return this;
    }

    /** Adds a paper without authors for each reference, to cite it. */
    Shelf cited(Entry.Builder... references) {
        for (Entry.Builder reference : references) {
            paper(Entry.builder().identifier(user("citer" + items.size())), reference);
        }
        return this;
    }

    Linkage link() {
        return link("");
    }

    Linkage link(String corrections) {
        Linkage linkage = link(items, corrections);
        Linkage reversed = link(items.reversed(), corrections);
        assertThat(reversed.works()).isEqualTo(linkage.works());
        assertThat(reversed.people()).isEqualTo(linkage.people());
        assertThat(reversed.corpus().references()).isEqualTo(linkage.corpus().references());
        assertThat(reversed.corpus().authors()).isEqualTo(linkage.corpus().authors());
        return linkage;
    }

    private static Linkage link(List<Item> items, String corrections) {
        Linker linker = new Linker();
        items.forEach(item -> linker.add(item.source(), item.header(), item.references(), item.fullText()));
        return linker.link(Corrections.parse("fixes.txt", corrections));
    }
}
