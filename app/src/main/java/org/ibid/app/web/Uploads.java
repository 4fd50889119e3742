package org.ibid.app.web;

import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ibid.api.InvalidOptionException;

/**
 * Uploaded files, held in a private temporary folder until they are closed.
 *
 * @param names for each file, the name that the browser sent, which is never used as a path
 */
record Uploads(Path folder, Map<Path, String> names) implements Closeable {
    /** The files of a request. A file input that was left empty sends one without a name. */
    static List<UploadedFile> sent(Context context) {
        return context.uploadedFiles("file").stream()
                .filter(file -> !file.filename().isEmpty())
                .toList();
    }

    static Uploads save(Context context) throws IOException {
        List<UploadedFile> files = sent(context);
        InvalidOptionException.require(!files.isEmpty(), "Choose at least one file.");
        Uploads uploads = new Uploads(Files.createTempDirectory("ibid-upload"), new LinkedHashMap<>());
        try {
            for (UploadedFile file : files) {
                Path copy = uploads.folder.resolve(uploads.names.size() + ".upload");
                uploads.names.put(copy, file.filename());
                try (InputStream content = file.content()) {
                    Files.copy(content, copy);
                }
            }
            return uploads;
        } catch (IOException e) {
            uploads.close();
            throw e;
        }
    }

    /** A message about these files, with the names that the user knows them by. */
    String renamed(String message) {
        String text = message;
        for (Map.Entry<Path, String> file : names.entrySet()) {
            text = text.replace(file.getKey().toString(), file.getValue());
        }
        return text;
    }

    @Override
    public void close() throws IOException {
        for (Path file : names.keySet()) {
            Files.deleteIfExists(file);
        }
        Files.delete(folder);
    }
}
