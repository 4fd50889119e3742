package org.ibid.engine.basket;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ibid.api.Basket;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.disk.NewerFormatException;
import org.ibid.engine.disk.WriterLock;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads and replaces {@code baskets.json}. */
public final class BasketFile {
    private static final int VERSION = 1;

    private final Path workspace;
    private final Path file;

    private record Content(int version, List<Basket> baskets) {
        Content {
            baskets = List.copyOf(baskets);
        }
    }

    public BasketFile(Path workspace) {
        this.workspace = workspace;
        file = workspace.resolve("baskets.json");
    }

    public List<Basket> read() {
        if (Files.notExists(file)) {
            return List.of();
        }
        try {
            JsonNode json = JsonMapper.shared().readTree(file);
            int version = json.required("version").asInt();
            if (version > VERSION) {
                throw new NewerFormatException(file, version, VERSION);
            }
            return JsonMapper.shared().treeToValue(json, Content.class).baskets();
        } catch (JacksonException e) {
            throw new IbidException(file + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    /** Lets {@code change} edit the baskets, keyed by name, while other writers wait. */
    public void update(Consumer<SortedMap<String, Basket>> change) {
        try (var _ = WriterLock.acquire(workspace, "baskets", Progress.NONE)) {
            SortedMap<String, Basket> baskets = new TreeMap<>();
            read().forEach(basket -> baskets.put(basket.name(), basket));
            change.accept(baskets);
            AtomicFile.write(
                    file, JsonMapper.shared().writeValueAsString(new Content(VERSION, List.copyOf(baskets.values()))));
        } catch (IOException e) {
            throw new IbidException("Cannot write " + file + ": " + e.getMessage(), e);
        }
    }
}
