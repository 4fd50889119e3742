package org.ibid.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.CircularInputStream;
import org.ibid.formats.Limits;
import org.ibid.formats.Records;
import org.ibid.formats.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static final String ARTICLE = "<article><front/><body>";

    @Test
    void takesAPhysicsPaperAndRefusesOnlyTheRecordPastTheLimit() {
        Records read = Samples.read("title,authors\nHiggs," + "Doe J.;".repeat(5_200) + "\nToo many,"
                + "Doe J.;".repeat(Limits.AUTHORS + 1) + "\nLast,Roe K.\n");

        assertThat(read.records())
                .extracting(record -> record.entry().authors().size())
                .containsExactly(5_200, 1);
        assertThat(read.problems())
                .singleElement()
                .hasToString("input:3: past the limit of 20,000 authors on one paper");
    }

    @Test
    void refusesTooManyReferences() {
        assertRefused("id,references\np1," + "p2;".repeat(Limits.REFERENCES + 1), "50,000 references");
    }

    @Test
    void refusesDeepNesting() {
        assertRefused(ARTICLE + "<p>".repeat(10_000), "200 levels");
        assertRefused("@article{a, title=" + "{".repeat(10_000), "200 levels");
        assertRefused("{\"authorships\":" + "[".repeat(10_000), "nesting depth");
    }

    @Test
    void refusesTooManyParts() {
        assertRefused(ARTICLE + "<p/>".repeat(Limits.RECORD_PARTS), "500,000 elements");
        assertRefused("{\"authorships\":[" + "0,".repeat(Limits.RECORD_PARTS) + "0]}", "500,000 values");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {ARTICLE, "title,year\n", "TY  - JOUR\nTI  - ", "@article{a, title={", "{\"authorships\":\""})
    void refusesARecordThatNeverEnds(String start) {
        InputStream endless = new CircularInputStream("endless ".getBytes(UTF_8), -1);
        var read = new Records();

        Formats.standard()
                .read("input", new SequenceInputStream(new ByteArrayInputStream(start.getBytes(UTF_8)), endless), read);

        assertThat(read.problems()).singleElement().asString().contains("16,000,000 bytes in one record");
    }

    @Test
    void refusesStringsThatGrowExponentially() {
        String doubling = "@string{s = s # s}\n".repeat(40);
        assertThat(Samples.read("@string{s = {laugh}}\n" + doubling).problems())
                .first()
                .asString()
                .contains("past the limit");
    }

    @Test
    void neverLoadsADtdOrAnEntity(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "SECRET");
        Path dtd = Files.writeString(folder.resolve("a.dtd"), "<!ENTITY declared 'SECRET'>");
        String article = "<!DOCTYPE article SYSTEM '" + dtd.toUri() + "' [<!ENTITY file SYSTEM '" + secret.toUri()
                + "'><!ENTITY laugh 'ha ha'>]><article><front/><body><p>&file; &declared; &laugh; &alpha;&LT;</p></body></article>";

        assertThat(Samples.read(article).records().getFirst().body().text()).isEqualTo("&file; &declared; &laugh; α<");
    }

    private static void assertRefused(String content, String cause) {
        Records read = Samples.read(content);
        assertThat(read.records()).isEmpty();
        assertThat(read.problems()).singleElement().asString().contains(cause);
    }
}
