package org.ibid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ibid.api.Basket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BasketsTest {
    private static final Basket THESIS = new Basket("thesis", List.of("a", "b"), List.of("c"));

    @TempDir
    Path folder;

    @Test
    void readsTheFirstFormatAndAddsToIt() throws IOException {
        Files.writeString(folder.resolve("baskets.json"), """
                {"version":1,"baskets":[{"name":"thesis","seeds":["a","b"],"rejected":["c"]}]}""");
        var review = new Basket("review", List.of("d"), List.of());
        new Baskets(folder).save(review);
        assertThat(new Baskets(folder).list()).containsExactly(review, THESIS);
        new Baskets(folder).delete("review");
        assertThat(new Baskets(folder).list()).containsExactly(THESIS);
    }

    @Test
    void neverOverwritesABasket() {
        var baskets = new Baskets(folder);
        baskets.save(THESIS);
        assertThatThrownBy(() -> baskets.save(new Basket("thesis", List.of("z"), List.of())))
                .hasMessageContaining("Another basket is called");
        assertThat(baskets.list()).containsExactly(THESIS);
    }

    @Test
    void leavesANewerOrDamagedFileAlone() throws IOException {
        for (String content : List.of("{\"version\":2}", "{\"version\":1,\"bask", "{\"version\":1}", "")) {
            Path file = Files.writeString(folder.resolve("baskets.json"), content);
            assertThatThrownBy(() -> new Baskets(folder).save(THESIS)).hasMessageContaining(file.toString());
            assertThat(file).hasContent(content);
        }
    }
}
