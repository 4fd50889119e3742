package org.ibid.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that works on one workspace. */
@Command(sortOptions = false, usageHelpAutoWidth = false, usageHelpWidth = 100, abbreviateSynopsis = true)
abstract class WorkspaceCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-w", "--workspace"},
            paramLabel = "DIR",
            defaultValue = "ibid-workspace",
            order = 101,
            description = "The workspace's folder (default: ./${DEFAULT-VALUE}).")
    private Path directory;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 102,
            description = "Show this help.")
    boolean help;

    abstract void run(Workspace workspace) throws IOException;

    /** Refuses wrong usage before any work is done. */
    void checkUsage() {}

    @Override
    public final Integer call() throws IOException {
        checkUsage();
        try (Workspace workspace = Workspace.open(directory)) {
            run(workspace);
        } catch (OutOfMemoryError e) {
            throw new IbidException("Out of memory. Give Java more, for example with IBID_JAVA_OPTS=-Xmx16g.", e);
        }
        return ExitCode.OK;
    }

    /** Where results go. */
    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Prints a line of a result, which may quote users' text. */
    final void say(String line) {
        out().println(Terminal.printable(line));
    }

    /** Prints a warning or a remark to standard error. */
    final void warn(String line) {
        spec.commandLine().getErr().println(Terminal.printable(line));
    }

    final Progress progress() {
        return new TerminalProgress(spec.commandLine().getErr());
    }
}
