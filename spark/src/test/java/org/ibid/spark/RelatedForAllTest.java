package org.ibid.spark;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.ibid.Workspace;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.Progress;
import org.ibid.api.RankedWork;
import org.ibid.api.cluster.JobOutput;
import org.ibid.api.cluster.RelatedForAllOptions;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelatedForAllTest {
    @TempDir
    Path folder;

    @Test
    void everyWorkGetsTheAnswerOfItsOwnQuery() {
        try (Workspace workspace = LocalSpark.sampleIn(folder.resolve("workspace"))) {
            String output = folder.resolve("related works").toString();
            var options = new RelatedForAllOptions(Method.BLEND, null, null, null, 3);

            JobOutput written = LocalSpark.of(workspace).relatedForAll(options, output, Progress.NONE);

            List<Row> rows =
                    SparkSession.builder().getOrCreate().read().parquet(output).collectAsList();
            var lists = rows.stream().collect(groupingBy(row -> row.<String>getAs("id")));
            assertThat(lists).hasSize(workspace.catalog().status().holdings().works());
            assertThat(written.works()).isEqualTo(lists.size());
            lists.forEach((id, list) -> assertThat(list).isEqualTo(localRows(workspace, id)));
            assertThatThrownBy(() -> LocalSpark.of(workspace).relatedForAll(options, output, Progress.NONE))
                    .hasMessageContaining("exists");
        }
    }

    @Test
    void aParameterOutOfRangeIsRefusedBeforeAnythingIsWritten() {
        try (Workspace workspace = LocalSpark.sampleIn(folder.resolve("workspace"))) {
            var options = new RelatedForAllOptions(Method.NEUMANN, null, 50.0, null, 3);
            Path output = folder.resolve("related");

            assertThatThrownBy(() -> LocalSpark.of(workspace).relatedForAll(options, output.toString(), Progress.NONE))
                    .isInstanceOf(InvalidOptionException.class);
            assertThat(output).doesNotExist();
        }
    }

    private static List<Row> localRows(Workspace workspace, String id) {
        List<Row> rows = new ArrayList<>();
        for (RankedWork related : workspace
                .recommendations()
                .related(RelatedQuery.forSeeds(List.of(id)).top(3).build())
                .results()) {
            rows.add(RowFactory.create(id, rows.size() + 1, related.work().id(), related.score(), related.reason()));
        }
        return rows;
    }
}
