package org.ibid.app.cli;

import org.ibid.Workspace;
import picocli.CommandLine.Command;

@Command(name = "remove")
final class RemoveCommand extends ResultCommand {
    @Override
    void run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
