package org.ibid.engine.literature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.api.WorkSummary;
import org.junit.jupiter.api.Test;

class LiteratureViewTest {
    private final Literature whole = new LiteratureBuilder()
            .paper("early")
            .year(2010)
            .title("Tides")
            .authors("Doe, Jane")
            .text("As in [@classic] and [@preprint].")
            .paper("preprint")
            .year(2012)
            .title("Waves")
            .abstractText("Secret")
            .text("See [@classic].")
            .paper("late")
            .year(2011)
            .title("Foam")
            .authors("Doe, Jane")
            .cites("early", "obscure")
            .paper("undated")
            .cites("early")
            .work("obscure")
            .year(1990)
            .title("Spray")
            .authors("Roe, Kim")
            .build();

    @Test
    void aViewBeforeAYearEqualsALiteratureThatNeverHadTheLaterPapers() {
        Literature view = LiteratureView.before(whole, 2011);
        Literature expected = new LiteratureBuilder()
                .paper("early")
                .year(2010)
                .title("Tides")
                .authors("Doe, Jane")
                .cites("classic", "preprint")
                .work("preprint")
                .year(2012)
                .title("Waves")
                .build();

        assertThat(known(view)).containsExactly(known(expected));
        assertThat(view.corpus().papers().stream()).containsExactly(number("early"));
        assertThat(view.abstractText(number("preprint"))).isEmpty();
        assertThat(view.fullText(number("preprint"))).isEqualTo(FullText.EMPTY);
        assertThat(view.mentionCount()).isEqualTo(2);
    }

    @Test
    void whatOnlyHiddenPapersKnowKeepsNothingButItsId() {
        Literature view = LiteratureView.before(whole, 2011);

        assertThat(view.workSummary(number("obscure")))
                .isEqualTo(new WorkSummary("obscure", "", List.of(), null, "", "", 0));
        assertThat(view.corpus().writings().row(view.findPerson("Doe, Jane").orElseThrow()))
                .containsExactly(number("early"));
    }

    @Test
    void hidingOnePaperLeavesTheRestAndChangesTheFingerprint() {
        var hidden = new BitSet();
        hidden.set(number("late"));

        Literature view = LiteratureView.hiding(whole, hidden);

        assertThat(view.corpus().citers().row(number("early"))).containsExactly(number("undated"));
        assertThat(view.fingerprint())
                .isNotIn(whole.fingerprint(), LiteratureView.before(whole, 2011).fingerprint());
    }

    private int number(String id) {
        return whole.findWork(id).orElseThrow();
    }

    private static WorkSummary[] known(Literature literature) {
        return IntStream.range(0, literature.corpus().workCount())
                .filter(literature::isKnown)
                .mapToObj(literature::workSummary)
                .toArray(WorkSummary[]::new);
    }
}
