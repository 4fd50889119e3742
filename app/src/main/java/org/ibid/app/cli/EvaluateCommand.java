package org.ibid.app.cli;

import picocli.CommandLine.Command;

@Command(
        name = "evaluate",
        description = "Run held-out tests on your own corpus, beside the baselines.",
        mixinStandardHelpOptions = true,
        subcommands = {
            EvaluatePerplexityCommand.class,
            EvaluateAuthorsCommand.class,
            EvaluateRelatedCommand.class,
            EvaluateSuggestCommand.class
        })
final class EvaluateCommand {}
