package org.ibid.engine.topic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ibid.api.IbidException;
import org.ibid.api.topic.Credit;
import org.ibid.api.topic.ModelInfo;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.PriorChoice;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.Window;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.ArrayWriter;
import org.ibid.engine.disk.DamagedFileException;

/** A model as a mapped file, of which a query reads only the parts that it uses. */
final class ModelFile implements ModelData {
    private static final String KIND = "model";
    private static final int VERSION = 1;

    private final ArrayFile file;
    private final ModelHeader header;

    @FunctionalInterface
    private interface Part<T> {
        T read() throws DamagedFileException;
    }

    private ModelFile(ArrayFile file) throws DamagedFileException {
        this.file = file;
        this.header = readHeader(file);
    }

    static ModelFile open(Path path) throws IOException {
        return new ModelFile(ArrayFile.open(path, KIND, VERSION));
    }

    static void write(Path path, ModelData model) throws IOException {
        ArrayFile.write(path, KIND, VERSION, out -> {
            writeHeader(out, model.header());
            out.strings("words", model.words());
            out.strings("workIds", model.workIds());
            out.strings("personIds", model.personIds());
            out.intLists("references", model.references());
            out.intLists("windows", model.windows());
            for (CountTable table : CountTable.values()) {
                TopicWeights counts = model.counts(table);
                out.intLists(table.name() + ".topics", counts.topics());
                out.floats(table.name(), counts.counts());
            }
        });
    }

    @Override
    public ModelHeader header() {
        return header;
    }

    @Override
    public List<String> words() {
        return read(() -> file.strings("words"));
    }

    @Override
    public List<String> workIds() {
        return read(() -> file.strings("workIds"));
    }

    @Override
    public List<String> personIds() {
        return read(() -> file.strings("personIds"));
    }

    @Override
    public IntLists references() {
        return read(() -> file.intLists("references"));
    }

    @Override
    public IntLists windows() {
        return read(() -> file.intLists("windows"));
    }

    @Override
    public TopicWeights counts(CountTable table) {
        int topics = header.info().options().topics();
        return read(() -> new TopicWeights(topics, file.intLists(table.name() + ".topics"), file.floats(table.name())));
    }

    private static void writeHeader(ArrayWriter out, ModelHeader header) throws IOException {
        ModelInfo info = header.info();
        TrainOptions options = info.options();
        out.text("model", options.model().name());
        out.text("window", options.window().name());
        out.text("credit", options.credit().name());
        out.text("priors", options.priors().name());
        out.ints("topics", options.topics());
        out.ints("iterations", options.iterations());
        out.longs("seed", options.seed());
        out.ints("threads", options.threads());
        out.ints("papers", info.papers());
        out.ints("vocabulary", info.vocabulary());
        out.longs("tokens", info.tokens());
        out.doubles("logLikelihood", info.logLikelihood());
        out.text("fingerprint", info.fingerprint());
        out.doubles("topicPrior", header.topicPrior());
        out.doubles("wordPrior", header.wordPrior());
        out.doubles("citationPrior", header.citationPrior());
        out.strings("distinctiveWords", header.wordsAsText());
        out.doubles("coherence", header.coherence());
        for (CountTable table : ModelHeader.RANKED) {
            out.intLists(
                    table.name() + ".leaders",
                    Objects.requireNonNull(header.leaders().get(table)));
        }
    }

    private static ModelHeader readHeader(ArrayFile file) throws DamagedFileException {
        var options = new TrainOptions(
                ModelKind.valueOf(file.text("model")),
                Window.valueOf(file.text("window")),
                Credit.valueOf(file.text("credit")),
                PriorChoice.valueOf(file.text("priors")),
                file.ints("topics")[0],
                file.ints("iterations")[0],
                file.longs("seed")[0],
                file.ints("threads")[0]);
        var info = new ModelInfo(
                options,
                file.ints("papers")[0],
                file.ints("vocabulary")[0],
                file.longs("tokens")[0],
                file.doubles("logLikelihood")[0],
                file.text("fingerprint"));
        Map<CountTable, IntLists> leaders = new EnumMap<>(CountTable.class);
        for (CountTable table : ModelHeader.RANKED) {
            leaders.put(table, file.intLists(table.name() + ".leaders"));
        }
        return new ModelHeader(
                info,
                file.doubles("topicPrior"),
                file.doubles("wordPrior")[0],
                file.doubles("citationPrior")[0],
                file.strings("distinctiveWords").stream()
                        .map(words -> words.lines().toList())
                        .toList(),
                file.doubles("coherence"),
                leaders);
    }

    private static <T> T read(Part<T> part) {
        try {
            return part.read();
        } catch (DamagedFileException e) {
            throw refusal(e);
        }
    }

    static IbidException refusal(DamagedFileException damage) {
        return new IbidException(damage.getMessage() + " Run 'ibid train' to replace it.", damage);
    }
}
