package org.ibid.engine.topic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.engine.disk.DamagedFileException;
import org.ibid.engine.disk.WriterLock;
import org.ibid.engine.literature.Literature;
import org.jspecify.annotations.Nullable;

/** The saved topic model of a workspace. It follows what other threads and processes save. */
public final class ModelStore {
    private final Path workspace;
    private final Path modelFile;
    private final Path namesFile;
    private @Nullable Loaded loaded;

    private record Loaded(String stamp, TopicModel model) {}

    public ModelStore(Path workspace) {
        this.workspace = workspace;
        modelFile = workspace.resolve("topics.model");
        namesFile = workspace.resolve("topics.names");
    }

    /**
     * The model in the numbering of a literature, if one has been trained. It is the same instance until either changes.
     *
     * @throws IbidException if the file is damaged or comes from a newer release
     */
    public synchronized Optional<TopicModel> find(Literature literature) {
        if (!Files.exists(modelFile)) {
            return Optional.empty();
        }
        try {
            String stamp = String.join("/", literature.fingerprint(), stamp(modelFile), stamp(namesFile));
            if (loaded == null || !loaded.stamp().equals(stamp)) {
                ModelFile file = ModelFile.open(modelFile);
                loaded = new Loaded(stamp, new TopicModel(file, literature, TopicNames.read(namesFile, file.header())));
            }
            return Optional.of(loaded.model());
        } catch (DamagedFileException e) {
            throw ModelFile.refusal(e);
        } catch (IOException e) {
            throw new IbidException("Cannot read the topic model: " + e.getMessage(), e);
        }
    }

    /** As {@link #find}, for a job that cannot do without a model. */
    public TopicModel require(Literature literature) {
        return find(literature).orElseThrow(() -> new IbidException("There is no topic model yet. Run 'ibid train'."));
    }

    public Path workspace() {
        return workspace;
    }

    /** Refuses a model from a newer release, which unlike a damaged one must not be overwritten. */
    public void requireReplaceable() throws IOException {
        try {
            ModelFile.open(modelFile);
        } catch (NoSuchFileException | DamagedFileException _) {
            // There is nothing to lose.
        }
    }

    /** Replaces the model, whole or not at all. */
    public void save(ModelData model) throws IOException {
        try {
            ModelFile.write(modelFile, model);
        } catch (IOException e) {
            throw new IOException("Cannot write " + modelFile + ": " + e.getMessage(), e);
        }
    }

    /** Names a topic. A blank name gives it back its words. */
    public void rename(Literature literature, int topic, String name) throws IOException {
        try (var _ = WriterLock.acquire(workspace, "renaming", Progress.NONE)) {
            TopicModel model = require(literature);
            Map<Integer, String> names = TopicNames.read(namesFile, model.header());
            names.compute(model.requireTopic(topic), (_, _) -> name.isBlank() ? null : name.strip());
            TopicNames.write(namesFile, model.header(), names);
        }
    }

    private static String stamp(Path file) throws IOException {
        if (!Files.exists(file)) {
            return "";
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return String.join(
                " ",
                String.valueOf(attributes.fileKey()),
                Long.toString(attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS)),
                Long.toString(attributes.size()));
    }
}
