package org.ibid.app.cli;

import org.ibid.Workspace;
import picocli.CommandLine.Command;

@Command(name = "status")
final class StatusCommand extends ResultCommand {
    @Override
    void run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
