package org.ibid.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.ibid.formats.Body;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;

class RecordCodecTest {
    @Property(seed = "1", tries = 100, edgeCases = EdgeCasesMode.NONE)
    void aRecordComesBackAsItWasRead(@ForAll("entries") Entry entry, @ForAll("entries") Entry reference)
            throws IOException {
        var anchors = List.of(new Body.Anchor(0, 3, 1), new Body.Anchor(70_000, 70_004, Body.Anchor.UNRESOLVED));
        var record = new StoredRecord(entry, List.of(reference, entry), anchors, 5, 80_000);
        var out = new ByteBuffersDataOutput();

        RecordCodec.write(record, out);

        var in = new ByteArrayDataInput(out.toArrayCopy());
        assertThat(RecordCodec.read(in)).isEqualTo(record);
        assertThat(in.eof()).isTrue();
    }

    @Provide
    Arbitrary<Entry> entries() {
        Arbitrary<String> text = Arbitraries.of("", "", "a", "Müller 語 𝛼", "long ".repeat(60));
        Arbitrary<List<String>> texts = text.list().ofMaxSize(2);
        Arbitrary<Identifier> identifier = Combinators.combine(Arbitraries.of(Identifier.Scheme.class), text)
                .as(Identifier::new);
        Arbitrary<Contributor> author =
                Combinators.combine(text, text, texts, texts).as(Contributor::new);
        return Combinators.combine(
                        identifier.list().ofMaxSize(2),
                        author.list().ofMaxSize(3),
                        Arbitraries.of(0, 2020, -350),
                        text.list().ofSize(6))
                .as((ids, authors, year, fields) -> new Entry(
                        ids,
                        fields.get(0),
                        fields.get(1),
                        authors,
                        year,
                        fields.get(2),
                        fields.get(3),
                        fields.get(4),
                        fields.get(5)));
    }
}
