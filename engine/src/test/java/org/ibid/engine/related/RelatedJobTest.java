package org.ibid.engine.related;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Candidates;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.TimeSplit;
import org.ibid.engine.search.SearchIndexes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelatedJobTest {
    @TempDir
    Path folder;

    @Test
    void nothingFromAHiddenPaperReachesAFeature() {
        Literature plain = Subjects.builder().paper("zzz").year(2019).build();
        Literature loud = Subjects.builder()
                .paper("zzz")
                .year(2019)
                .title("A moth of kind36 kind37")
                .abstractText("moth moth kind35")
                .authors("Student5 moth")
                .cites("moth-350", "moth-360", "moth-370", "moth-379", "comet-classic")
                .build();

        Candidates before = candidates(plain);
        Candidates after = candidates(loud);

        assertThat(before.items()).isNotEmpty().isEqualTo(after.items());
        assertThat(before.features()).usingRecursiveComparison().isEqualTo(after.features());
    }

    private Candidates candidates(Literature literature) {
        List<Example> examples = new RelatedJob(new SearchIndexes(folder))
                .examples(TimeSplit.at(literature, 2019, 1))
                .apply(literature.findWork("moth-380").orElseThrow());
        return examples.getFirst().candidates();
    }
}
