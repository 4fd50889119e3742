package org.ibid.app.cli;

import org.ibid.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "serve", description = "Open the explorer and its JSON API on this machine.")
final class ServeCommand extends WorkspaceCommand {
    @Mixin
    private ServerFlags server;

    @Override
    void run(Workspace workspace) {
        server.serve(workspace, this);
    }
}
