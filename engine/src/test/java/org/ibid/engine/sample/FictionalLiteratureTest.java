package org.ibid.engine.sample;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.SourceRecord;
import org.junit.jupiter.api.Test;

class FictionalLiteratureTest {
    private static final FictionalLiterature SAMPLE = FictionalLiterature.SAMPLE;

    @Test
    void theProlificAuthorWritesMostAndTheInfluentialOneIsCitedMost() {
        for (int topic = 0; topic < SAMPLE.topics(); topic++) {
            String venue = SAMPLE.paper(topic).record().entry().venue();
            assertThat(commonestAuthor(SAMPLE.records().map(SourceRecord::entry), venue))
                    .isEqualTo(SAMPLE.prolificAuthor(topic));
            assertThat(commonestAuthor(SAMPLE.records().flatMap(paper -> paper.references().stream()), venue))
                    .isEqualTo(SAMPLE.influentialAuthor(topic));
        }
    }

    @Test
    void topicsShareNoWord() {
        var large = new FictionalLiterature(100, 100, 200, 5, 7);
        assertThat(IntStream.range(0, 100).boxed().flatMap(topic -> large.words(topic).stream()))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachContextHoldsItsMarkerAndThePlantedNumberOfSentences() {
        var paper = SAMPLE.paper(123);
        var body = paper.record().body();
        assertThat(paper.contexts()).isNotEmpty().hasSameSizeAs(body.anchors());
        for (int i = 0; i < paper.contexts().size(); i++) {
            var context = paper.contexts().get(i);
            String text = body.text().substring(context.start(), context.end());
            assertThat(text).contains("[" + (i + 1) + "]");
            assertThat(text.chars().filter(c -> c == '.')).hasSize(context.sentences());
        }
    }

    @Test
    void noPaperCitesALaterOne() {
        assertThat(SAMPLE.records())
                .allSatisfy(paper -> assertThat(paper.references())
                        .allMatch(cited -> cited.year() <= paper.entry().year()));
    }

    private static Contributor commonestAuthor(Stream<Entry> entries, String venue) {
        var counts = entries.filter(entry -> entry.venue().equals(venue))
                .flatMap(entry -> entry.authors().stream())
                .collect(groupingBy(author -> author, counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
