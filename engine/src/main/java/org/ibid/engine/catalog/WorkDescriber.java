package org.ibid.engine.catalog;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ibid.api.IbidException;
import org.ibid.api.WorkSummary;
import org.ibid.api.catalog.Passage;
import org.ibid.api.catalog.WorkDetails;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Work;
import org.ibid.engine.search.Prominence;
import org.ibid.engine.text.Sentences;
import org.ibid.engine.text.Span;
import org.ibid.engine.topic.ModelStore;
import org.ibid.engine.topic.TopicModel;

/** Describes works. A topic model adds its windows, and one that cannot be read adds only a warning. */
public final class WorkDescriber {
    private final Literature literature;
    private final Corpus corpus;
    private final List<String> warnings = new ArrayList<>();
    private final Optional<TopicModel> model;

    public WorkDescriber(Literature literature, ModelStore models) {
        this.literature = literature;
        corpus = literature.corpus();
        model = readable(models);
        model.ifPresent(found -> warnings.addAll(found.warnings()));
    }

    private Optional<TopicModel> readable(ModelStore models) {
        try {
            return models.find(literature);
        } catch (IbidException e) {
            warnings.add(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** Lists at most {@code top} references and citers, or all where it is 0. */
    public WorkDetails describe(int work, int top) {
        Work details = literature.work(work);
        int[] citers = mostCited(corpus.citers().row(work), top);
        return new WorkDetails(
                literature.workSummary(work),
                corpus.isPaper(work),
                details.volume(),
                details.page(),
                Arrays.stream(corpus.authors().row(work))
                        .mapToObj(literature::personSummary)
                        .toList(),
                literature.abstractText(work),
                corpus.references().length(work),
                summaries(mostCited(corpus.references().row(work), top)),
                summaries(citers),
                Arrays.stream(citers)
                        .boxed()
                        .flatMap(paper -> passages(paper, work).stream())
                        .toList(),
                warnings);
    }

    private int[] mostCited(int[] works, int top) {
        return Prominence.ofWorks(corpus, Arrays.stream(works), top).items();
    }

    private List<WorkSummary> summaries(int[] works) {
        return Arrays.stream(works).mapToObj(literature::workSummary).toList();
    }

    private List<Passage> passages(int paper, int work) {
        FullText text = literature.fullText(paper);
        return text.mentions().stream()
                .filter(mention -> mention.work() == work)
                .map(mention -> passage(paper, text, mention))
                .distinct()
                .toList();
    }

    private Passage passage(int paper, FullText text, FullText.Mention mention) {
        var marker = new Span(mention.start(), mention.end());
        Span sentence = covering(Sentences.around(text, mention.start()), marker);
        Optional<Span> window = model.flatMap(found -> found.window(paper, mention));
        Span shown = withNeighbours(text, covering(sentence, window.orElse(sentence)));
        return new Passage(
                literature.workSummary(paper),
                shown.of(text.text()),
                within(shown, marker),
                within(shown, sentence),
                window.map(span -> within(shown, span)).orElse(null));
    }

    private static Span withNeighbours(FullText text, Span span) {
        String chars = text.text();
        Span wider = span;
        if (span.start() > 0 && chars.charAt(span.start() - 1) != '\n') {
            wider = covering(wider, Sentences.around(text, span.start() - 1));
        }
        if (span.end() + 1 < chars.length() && chars.charAt(span.end()) != '\n') {
            wider = covering(wider, Sentences.around(text, span.end() + 1));
        }
        return wider;
    }

    private static Span covering(Span one, Span other) {
        return new Span(Math.min(one.start(), other.start()), Math.max(one.end(), other.end()));
    }

    private static Passage.Range within(Span whole, Span part) {
        return new Passage.Range(part.start() - whole.start(), part.end() - whole.start());
    }
}
