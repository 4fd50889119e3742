package org.ibid.engine.topic.training;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.api.topic.Credit;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.Window;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.DynamicWindows;
import org.ibid.core.topic.Links;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.Spans;
import org.ibid.core.topic.TrainingData;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.ModelTables;
import org.jspecify.annotations.Nullable;

/** A text in the sampler's terms, with the way back from its owners, links and positions to the literature's. */
public final class SamplerInput {
    /** A paper with fewer words is described better by the sentences that cite it. */
    static final int FEWEST_DESCRIBING_WORDS = 50;

    private final Literature literature;
    private final TrainingText text;
    private final TrainOptions options;
    private final Venue venue;
    private final Roster owners;
    private final Roster targets;
    private final List<Link> links = new ArrayList<>();
    private final TrainingData data;

    /** A mention of a work or, where there is none or the model reads none, the reference to it. */
    record Link(int document, int work, PaperText.@Nullable Mention mention) {}

    /** @param options those of a {@link TrainingPlan} */
    public SamplerInput(Literature literature, TrainingText text, TrainOptions options) {
        this(literature, text, options, Venue.LOCAL);
    }

    /** The same, for a text that a venue has read. */
    public SamplerInput(Literature literature, TrainingText text, TrainOptions options, Venue venue) {
        this.venue = venue;
        this.literature = literature;
        this.text = text;
        this.options = options;
        owners = new Roster(literature.corpus(), options.model() != ModelKind.LDA);
        targets = new Roster(literature.corpus(), options.credit() == Credit.SAMPLED);
        var ownerRows = new IntLists.Builder();
        for (int document = 0; document < text.documents().size(); document++) {
            ownerRows.addRow(owners.enrol(paper(document).work()));
            if (options.model().hasCitations()) {
                addLinks(document);
            }
        }
        IntLists words = words(text);
        data = new TrainingData(words, text.vocabulary().size(), ownerRows.build(), owners.size(), samplerLinks(words));
    }

    public TrainingData data() {
        return data;
    }

    public TrainOptions options() {
        return options;
    }

    public boolean hasDynamicWindows() {
        return options.model() == ModelKind.ACT && options.window() == Window.DYNAMIC;
    }

    /** The priors that a chain starts with. */
    public Priors initialPriors() {
        return Priors.ofPaper(options.topics());
    }

    /** The sentences of all documents, in order. */
    public Spans sentences() {
        var starts = new IntArrayList();
        var ends = new IntArrayList();
        for (int document = 0; document < data.documentCount(); document++) {
            for (Passage sentence : paper(document).sentences()) {
                starts.add(data.words().start(document) + sentence.start());
                ends.add(data.words().start(document) + sentence.end());
            }
        }
        return new Spans(starts.toIntArray(), ends.toIntArray());
    }

    /** What selects the windows of these links among {@link #sentences}. */
    public DynamicWindows dynamicWindows(Spans sentences) {
        int[] firstSentences = new int[data.documentCount() + 1];
        int[] workDocuments = new int[literature.corpus().workCount()];
        Arrays.fill(workDocuments, DynamicWindows.NONE);
        for (int document = 0; document < data.documentCount(); document++) {
            firstSentences[document + 1] =
                    firstSentences[document] + paper(document).sentences().size();
            workDocuments[paper(document).work()] = document;
        }
        int[] linkWorks = links.stream().mapToInt(Link::work).toArray();
        int[] linkSentences = links.stream()
                .mapToInt(link -> link.mention == null
                        ? DynamicWindows.NONE
                        : firstSentences[link.document] + link.mention.sentence())
                .toArray();
        var titles = new IntLists.Builder();
        for (int work = 0; work < workDocuments.length; work++) {
            int[] words = workDocuments[work] == DynamicWindows.NONE
                    ? titleWords(work)
                    : paper(workDocuments[work]).words();
            boolean described = words.length >= FEWEST_DESCRIBING_WORDS && workDocuments[work] != DynamicWindows.NONE;
            titles.addRow(described ? new int[0] : words);
            workDocuments[work] = described ? workDocuments[work] : DynamicWindows.NONE;
        }
        return new DynamicWindows(data, sentences, linkSentences, linkWorks, workDocuments, titles.build());
    }

    /** How many sentences each mention's window spans. */
    public int[] windowLengths(Spans windows) {
        return IntStream.range(0, links.size())
                .map(link -> sentencesIn(windows, link).size())
                .filter(length -> length > 0)
                .toArray();
    }

    Literature literature() {
        return literature;
    }

    Venue venue() {
        return venue;
    }

    TrainingText text() {
        return text;
    }

    Roster owners() {
        return owners;
    }

    Roster targets() {
        return targets;
    }

    List<Link> links() {
        return links;
    }

    /** The windows as {@link ModelTables#windows} lays them out. */
    IntLists windowsAsChars(Spans windows) {
        var rows = new IntLists.Builder();
        int link = 0;
        for (int work = 0; work < literature.corpus().workCount(); work++) {
            for (; link < links.size() && paper(links.get(link).document).work() == work; link++) {
                PaperText.Mention mention = links.get(link).mention;
                if (mention != null) {
                    List<Passage> sentences = sentencesIn(windows, link);
                    Passage window = options.window() == Window.FIXED
                            ? mention.neighbours()
                            : sentences.getFirst().through(sentences.getLast());
                    IntStream.of(mention.marker(), window.firstChar(), window.endChar())
                            .forEach(rows::add);
                }
            }
            rows.endRow();
        }
        return rows.build();
    }

    /** The citing sentence, and those around it that a link's window reaches. None where there is no mention. */
    private List<Passage> sentencesIn(Spans windows, int link) {
        Link citation = links.get(link);
        if (citation.mention == null) {
            return List.of();
        }
        List<Passage> sentences = paper(citation.document).sentences();
        int offset = data.words().start(citation.document);
        int first = citation.mention.sentence();
        int last = first;
        while (!windows.isEmpty(link) && offset + sentences.get(first).start() > windows.start(link)) {
            first--;
        }
        while (!windows.isEmpty(link) && offset + sentences.get(last).end() < windows.end(link)) {
            last++;
        }
        return sentences.subList(first, last + 1);
    }

    private PaperText paper(int document) {
        return text.documents().get(document);
    }

    private int[] titleWords(int work) {
        String title = literature.work(work).title();
        return PaperReader.read(
                        work, title, FullText.EMPTY, new int[0], word -> TrainingText.numberIn(text.vocabulary(), word))
                .words();
    }

    private void addLinks(int document) {
        PaperText paper = paper(document);
        var mentioned = new BitSet();
        if (options.model() == ModelKind.ACT) {
            for (PaperText.Mention mention : paper.mentions()) {
                int reference = paper.referenceTo(mention.work());
                if (reference >= 0) {
                    mentioned.set(reference);
                    links.add(new Link(document, mention.work(), mention));
                }
            }
        }
        for (int reference = 0; reference < paper.references().length; reference++) {
            if (!mentioned.get(reference)) {
                links.add(new Link(document, paper.references()[reference], null));
            }
        }
    }

    private Links samplerLinks(IntLists words) {
        var targetRows = new IntLists.Builder();
        Spans windows = Spans.empty(links.size());
        for (int index = 0; index < links.size(); index++) {
            Link link = links.get(index);
            targetRows.addRow(targets.enrol(link.work));
            Passage window = firstWindow(link);
            windows.starts()[index] = words.start(link.document) + window.start();
            windows.ends()[index] = words.start(link.document) + window.end();
        }
        return new Links(
                links.stream().mapToInt(Link::document).toArray(), targetRows.build(), targets.size(), windows);
    }

    private Passage firstWindow(Link link) {
        PaperText paper = paper(link.document);
        if (link.mention == null) {
            return new Passage(0, options.model() == ModelKind.CAT ? paper.words().length : 0, 0, 0);
        }
        return options.window() == Window.FIXED
                ? link.mention.neighbours()
                : paper.sentences().get(link.mention.sentence());
    }

    private static IntLists words(TrainingText text) {
        int[] offsets = new int[text.documents().size() + 1];
        int[] values = new int
                [text.documents().stream()
                        .mapToInt(paper -> paper.words().length)
                        .reduce(0, Math::addExact)];
        for (int document = 0; document < text.documents().size(); document++) {
            int[] words = text.documents().get(document).words();
            System.arraycopy(words, 0, values, offsets[document], words.length);
            offsets[document + 1] = offsets[document] + words.length;
        }
        return new IntLists(offsets, values);
    }
}
