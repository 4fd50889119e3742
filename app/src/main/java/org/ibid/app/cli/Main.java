package org.ibid.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code ibid} command. */
@Command(
        name = "ibid",
        description = "Reads scholarly literature and says what to read, whom to cite and who could review.",
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nStart with 'ibid explore'. 'ibid COMMAND --help' describes a command.")
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            ExploreCommand.class,
            ImportCommand.class,
            FetchCommand.class,
            RemoveCommand.class,
            CorrectCommand.class,
            StatusCommand.class,
            SearchCommand.class,
            ShowCommand.class,
            RelatedCommand.class,
            CompareCommand.class,
            ImportantCommand.class,
            TrainCommand.class,
            TopicsCommand.class,
            AuthorCommand.class,
            SuggestCommand.class,
            ReviewersCommand.class,
            EvaluateCommand.class,
            ExportCommand.class,
            ClusterCommand.class,
            ServeCommand.class);

    private static final Logger LUCENE = Logger.getLogger("org.apache.lucene");

    private Main() {}

    public static void main(String[] args) {
        // Lucene logs which JDK features it found, which is of no use to a user.
        LUCENE.setLevel(Level.SEVERE);
        System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), args));
    }

    /** Runs one command and returns its exit code: 0 done, 1 failed, 2 wrong usage. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine ibid = new CommandLine(new Main());
        ibid.getCommandSpec().version("Ibid " + Main.class.getPackage().getImplementationVersion());
        commandsFor(args).forEach(ibid::addSubcommand);
        int exitCode = ibid.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, _) -> reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, _) -> reportFailure(failure, command))
                .execute(args.length == 0 ? new String[] {"--help"} : args);
        if (out.checkError() && exitCode == ExitCode.OK) {
            exitCode = ExitCode.SOFTWARE;
        }
        err.flush();
        return exitCode;
    }

    /** Reflecting on every command costs more than most queries, so only the one that is named is loaded. */
    private static List<Class<?>> commandsFor(String[] args) {
        for (Class<?> command : COMMANDS) {
            if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return Stream.concat(COMMANDS.stream(), Stream.of(CompletionCommand.class))
                .toList();
    }

    private static int reportUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println("ibid: " + mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    private static int reportFailure(Exception failure, CommandLine command) throws Exception {
        if (!(failure instanceof IbidException
                || failure instanceof IOException
                || failure instanceof UncheckedIOException)) {
            throw failure;
        }
        command.getErr().println("ibid: " + Terminal.printable(String.valueOf(failure.getMessage())));
        return failure instanceof InvalidOptionException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
