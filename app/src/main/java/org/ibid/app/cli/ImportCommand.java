package org.ibid.app.cli;

import org.ibid.Workspace;
import picocli.CommandLine.Command;

@Command(name = "import")
final class ImportCommand extends ResultCommand {
    @Override
    void run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
