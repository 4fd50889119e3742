package org.ibid.engine.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.ibid.core.corpus.IntLists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArrayFileTest {
    @TempDir
    Path folder;

    @Test
    void everyKindOfArrayComesBack() throws IOException {
        Path file = folder.resolve("arrays");
        int[] many = new SplittableRandom(1).ints(40_001).toArray();
        IntLists lists = IntLists.of(new int[] {3}, new int[0], new int[] {1, 2});
        ArrayFile.write(file, "test", 2, out -> {
            out.text("text", "odd");
            out.ints("ints", many);
            out.longs("longs", Long.MIN_VALUE, 7);
            out.floats("floats", 0.5f);
            out.chars("chars", 'a', '語');
            out.doubles("doubles", Math.PI);
            out.intLists("lists", lists);
            out.strings("strings", List.of("Müller", "", "語"));
            out.ints("none");
        });

        ArrayFile read = ArrayFile.open(file, "test", 3);

        assertThat(read.text("text")).isEqualTo("odd");
        assertThat(read.ints("ints")).isEqualTo(many);
        assertThat(read.buffer("ints").asIntBuffer().get(40_000)).isEqualTo(many[40_000]);
        assertThat(read.longs("longs")).containsExactly(Long.MIN_VALUE, 7);
        assertThat(read.floats("floats")).containsExactly(0.5f);
        assertThat(read.chars("chars")).containsExactly('a', '語');
        assertThat(read.doubles("doubles")).containsExactly(Math.PI);
        assertThat(read.intLists("lists")).isEqualTo(lists);
        assertThat(read.strings("strings")).containsExactly("Müller", "", "語");
        assertThat(read.ints("none")).isEmpty();
    }

    @Test
    void everyAlteredByteAndEveryCutIsNoticed() throws IOException {
        Path file = folder.resolve("whole");
        ArrayFile.write(file, "test", 1, out -> out.longs("longs", 1, 2));
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] altered = whole.clone();
            altered[at] ^= 0x10;
            assertDamaged(Files.write(folder.resolve("altered" + at), altered));
            assertDamaged(Files.write(folder.resolve("cut" + at), Arrays.copyOf(whole, at)));
        }
    }

    @Test
    void aNewerVersionAndAnotherKindAreRefusedByName() throws IOException {
        Path file = folder.resolve("future");
        ArrayFile.write(file, "test", 9, _ -> {});

        assertThatThrownBy(() -> ArrayFile.open(file, "test", 1))
                .isInstanceOf(NewerFormatException.class)
                .hasMessageContainingAll(file.toString(), "version 9");
        assertThatThrownBy(() -> ArrayFile.open(file, "model", 9)).hasMessageContaining("not a model file");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = folder.resolve("kept");
        ArrayFile.write(file, "test", 1, out -> out.ints("ints", 1));

        assertThatThrownBy(() -> ArrayFile.write(file, "test", 1, out -> {
                    out.ints("ints", 2);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");

        assertThat(ArrayFile.open(file, "test", 1).ints("ints")).containsExactly(1);
        assertThat(folder.toFile().list()).containsExactly("kept");
    }

    private static void assertDamaged(Path file) {
        assertThatThrownBy(() -> ArrayFile.open(file, "test", 1).longs("longs"))
                .isInstanceOf(DamagedFileException.class)
                .hasMessageContaining(file.toString());
    }
}
