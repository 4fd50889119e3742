package org.ibid.app.cli;

import org.ibid.Topics;
import org.ibid.api.topic.ExperimentOptions;
import org.ibid.api.topic.ExperimentResult;
import picocli.CommandLine.Command;

@Command(name = "authors", description = "Compare topic models on the cited authors that test papers hold back.")
final class EvaluateAuthorsCommand extends ExperimentCommand {
    @Override
    ExperimentResult evaluate(Topics topics, ExperimentOptions options) {
        return topics.evaluateAuthors(options, progress());
    }
}
