package org.ibid.bench.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MutationTest {
    private static final int SEEDS = 300;

    static Stream<Named<Target>> targets() throws IOException {
        return Target.all(Path.of("..")).stream().map(target -> Named.of(target.name(), target));
    }

    @ParameterizedTest
    @MethodSource("targets")
    void aDamagedSampleIsReadOrRefusedAndNeverCrashes(Target target) {
        assertThat(target.samples()).allMatch(sample -> target.check(sample) > 0, "is read when undamaged");
        for (long seed = 0; seed < SEEDS; seed++) {
            byte[] input = target.input(seed);
            assertThatCode(() -> target.check(input)).as("seed %d", seed).doesNotThrowAnyException();
        }
    }
}
