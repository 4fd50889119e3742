package org.ibid.spark;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.ArrayWriter;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.FullText.Mention;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.training.PaperReader;
import org.ibid.engine.topic.training.PaperText;
import org.ibid.engine.topic.training.TrainingText;

/** The sharded input of training: the papers of one state of a workspace, in order, in files of about equal size. */
record PaperFiles(SharedFolder folder, String fingerprint, int count) implements Serializable {
    private static final int CHARS_PER_FILE = 1 << 22;

    /** Written last, so that it stands only beside a whole set of files. */
    private static final String INDEX = "index.bin";

    private record Paper(int work, String head, FullText body, int[] references) {}

    /** The files in a folder, which are written first unless they are there and up to date. */
    static PaperFiles prepare(SharedFolder shared, Literature literature, Progress progress) throws IOException {
        SharedFolder folder = shared.child("ibid-papers");
        if (folder.has(INDEX)) {
            PaperFiles found =
                    folder.read(INDEX, file -> new PaperFiles(folder, file.text("fingerprint"), file.ints("count")[0]));
            if (found.fingerprint.equals(literature.fingerprint())) {
                return found;
            }
        }
        folder.delete();
        int count = writeAll(folder, literature, progress);
        folder.write(INDEX, out -> {
            out.text("fingerprint", literature.fingerprint());
            out.ints("count", count);
        });
        return new PaperFiles(folder, literature.fingerprint(), count);
    }

    /** For each file, its papers with all their words, numbered by a vocabulary of its own. */
    JavaRDD<TrainingText> read(JavaSparkContext spark) {
        return Tasks.numbered(spark, count).map(number -> folder.read(name(number), this::tokenize));
    }

    private static int writeAll(SharedFolder folder, Literature literature, Progress progress) throws IOException {
        int[] works = literature.corpus().papers().stream().toArray();
        List<Paper> papers = new ArrayList<>();
        int files = 0;
        long chars = 0;
        try (var stage = progress.start("Writing shards", works.length)) {
            for (int work : works) {
                var paper = new Paper(
                        work,
                        PaperReader.head(literature, work),
                        literature.fullText(work),
                        literature.corpus().references().row(work));
                papers.add(paper);
                chars += paper.head.length() + paper.body.text().length();
                if (chars >= CHARS_PER_FILE || work == works[works.length - 1]) {
                    folder.write(name(files++), out -> write(out, literature.fingerprint(), papers));
                    stage.advance(papers.size());
                    papers.clear();
                    chars = 0;
                }
            }
        }
        return files;
    }

    private static void write(ArrayWriter out, String fingerprint, List<Paper> papers) throws IOException {
        out.text("fingerprint", fingerprint);
        out.ints("works", papers.stream().mapToInt(Paper::work).toArray());
        out.strings("heads", papers.stream().map(Paper::head).toList());
        out.strings("bodies", papers.stream().map(paper -> paper.body.text()).toList());
        out.intLists(
                "mentions",
                IntLists.of(papers.stream()
                        .map(paper -> Mention.pack(paper.body.mentions()))
                        .toArray(int[][]::new)));
        out.intLists(
                "references", IntLists.of(papers.stream().map(Paper::references).toArray(int[][]::new)));
    }

    private TrainingText tokenize(ArrayFile file) throws IOException {
        if (!file.text("fingerprint").equals(fingerprint)) {
            throw new IbidException(
                    "Another job has replaced " + folder.location() + ". Give each workspace a folder of its own.");
        }
        int[] works = file.ints("works");
        List<String> heads = file.strings("heads");
        List<String> bodies = file.strings("bodies");
        IntLists mentions = file.intLists("mentions");
        IntLists references = file.intLists("references");
        var numbers = new Object2IntLinkedOpenHashMap<String>();
        ToIntFunction<String> next = _ -> numbers.size();
        List<PaperText> papers = new ArrayList<>();
        for (int paper = 0; paper < works.length; paper++) {
            var body = new FullText(bodies.get(paper), Mention.unpack(mentions.row(paper)));
            papers.add(PaperReader.read(
                    works[paper],
                    heads.get(paper),
                    body,
                    references.row(paper),
                    word -> numbers.computeIfAbsent(word, next)));
        }
        return new TrainingText(List.copyOf(numbers.keySet()), papers);
    }

    private static String name(int number) {
        return number + ".bin";
    }
}
