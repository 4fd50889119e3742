package org.ibid.app.cli;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.app.web.Explorer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How {@code serve} and {@code explore} run the explorer. */
final class ServerFlags {
    private static final int DEFAULT_PORT = 8137;
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "P",
            description = "The port, or 0 for any free one (default: " + DEFAULT_PORT + " if it is free).")
    private @Nullable Integer port;

    @Option(names = "--no-browser", description = "Do not open a browser.")
    private boolean noBrowser;

    /** Serves until the process is stopped. */
    void serve(Workspace workspace, WorkspaceCommand command) {
        try (Explorer explorer = start(workspace)) {
            command.say("The explorer is at " + explorer.address() + " (Ctrl+C stops it).");
            if (!noBrowser && Terminal.isInteractive()) {
                browse(explorer.address(), command);
            }
            // The first keystroke in the search box should not wait for its index.
            workspace.catalog().complete("", 1);
            explorer.await();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private Explorer start(Workspace workspace) {
        if (port != null) {
            InvalidOptionException.require(
                    port >= 0 && port <= LAST_PORT, "--port must be from 0 to " + LAST_PORT + ".");
            return Explorer.start(workspace, port);
        }
        try {
            return Explorer.start(workspace, DEFAULT_PORT);
        } catch (IbidException _) {
            return Explorer.start(workspace, 0);
        }
    }

    private static void browse(URI address, WorkspaceCommand command) {
        try {
            Desktop.getDesktop().browse(address);
        } catch (IOException | UnsupportedOperationException | AWTError | LinkageError _) {
            command.warn("Open that address in your browser.");
        }
    }
}
