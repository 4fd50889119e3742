package org.ibid.app.cli;

import org.ibid.Workspace;
import picocli.CommandLine.Command;

@Command(name = "suggest")
final class SuggestCommand extends ResultCommand {
    @Override
    void run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
