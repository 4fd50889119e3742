package org.ibid.app.cli;

import org.ibid.Topics;
import org.ibid.api.topic.ExperimentOptions;
import org.ibid.api.topic.ExperimentResult;
import picocli.CommandLine.Command;

@Command(
        name = "perplexity",
        description = "Compare topic models on words that test papers hold back. Lower is better.")
final class EvaluatePerplexityCommand extends ExperimentCommand {
    @Override
    ExperimentResult evaluate(Topics topics, ExperimentOptions options) {
        return topics.evaluatePerplexity(options, progress());
    }
}
