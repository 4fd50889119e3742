package org.ibid.engine.sample;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.formats.Body;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.SourceRecord;

/**
 * Fictional papers whose structure is known. Each is a function of the seed and its number, so any one can be made
 * alone and a corpus of any size streams in constant memory.
 *
 * <p>Every topic has its own words, a prolific author who writes much and is rarely cited, and an influential author
 * who wrote the topic's classics, which lie outside the corpus, and one paper. A citation is discussed for one to three
 * sentences in the words of the cited work's topic; the one with the marker mixes in the citing paper's words.
 *
 * @param papers how many papers there are; they are numbered in order of publication, from 2010 to 2024
 * @param wordsPerTopic the size of each topic's vocabulary
 * @param citationsPerPaper the most references that a paper has; each brings about 40 words of body text
 */
public record FictionalLiterature(int papers, int topics, int wordsPerTopic, int citationsPerPaper, long seed) {
    /** The built-in sample. */
    public static final FictionalLiterature SAMPLE = new FictionalLiterature(400, 8, 24, 14, 1);

    private static final int FIRST_YEAR = 2010;
    private static final int YEARS = 15;
    private static final int CLASSICS_PER_TOPIC = 6;
    private static final int LAB_SIZE = 4;
    private static final int PAPERS_PER_LAB = 10;
    private static final int KEYWORDS = 4;
    private static final int ABSTRACT_SENTENCES = 5;
    private static final int LONGEST_CONTEXT = 3;
    private static final double PROLIFIC_SHARE = 0.4;
    private static final double CLASSIC_SHARE = 0.3;
    private static final double NEIGHBOURING_TOPIC_SHARE = 0.25;

    /**
     * A paper with the truth about its citations.
     *
     * @param contexts one for each anchor of the body
     */
    public record Paper(SourceRecord record, int topic, List<Context> contexts) {}

    /** The chars of the body that discuss a citation. Only a topic other than the paper's makes them stand out. */
    public record Context(int start, int end, int sentences, int topic) {}

    /** A paper, or a classic where the number is negative. */
    private record Work(int number, int topic, Entry entry, List<String> keywords, boolean byProlificAuthor) {}

    public FictionalLiterature {
        if (topics < 1 || papers < topics || wordsPerTopic < 1 || citationsPerPaper < 0) {
            throw new IllegalArgumentException("Every topic needs a paper and a word");
        }
    }

    /** The same literature at another size. */
    public FictionalLiterature withPapers(int count) {
        return new FictionalLiterature(count, topics, wordsPerTopic, citationsPerPaper, seed);
    }

    public Stream<SourceRecord> records() {
        return IntStream.range(0, papers).mapToObj(number -> paper(number).record());
    }

    /** A topic's words, the most frequent first. */
    public List<String> words(int topic) {
        return IntStream.range(0, wordsPerTopic)
                .mapToObj(rank -> Lexicon.word(topic, rank))
                .toList();
    }

    public Contributor prolificAuthor(int topic) {
        return person(topic, 0);
    }

    public Contributor influentialAuthor(int topic) {
        return person(topic, 1);
    }

    public Paper paper(int number) {
        Work paper = work(number);
        RandomGenerator random = random(number).split();
        StringBuilder summary = new StringBuilder();
        for (int sentence = 0; sentence < ABSTRACT_SENTENCES; sentence++) {
            summary.append(sentenceAbout(paper, random)).append(". ");
        }
        List<Work> cited = references(paper, random);
        List<Context> contexts = new ArrayList<>();
        Body body = body(paper, cited, random, contexts);
        List<Entry> references = cited.stream().map(Work::entry).toList();
        return new Paper(
                new SourceRecord(paper.entry(), summary.toString().strip(), references, body),
                paper.topic(),
                List.copyOf(contexts));
    }

    private Work work(int number) {
        RandomGenerator random = random(number);
        int topic = Math.floorMod(number, topics);
        List<String> keywords = Stream.generate(() -> Lexicon.word(topic, random.nextInt(wordsPerTopic)))
                .limit(KEYWORDS)
                .toList();
        Set<Contributor> authors = new LinkedHashSet<>();
        boolean founding = number < topics;
        boolean byProlificAuthor = !founding && random.nextDouble() < PROLIFIC_SHARE;
        if (founding) {
            authors.add(influentialAuthor(topic));
        }
        int lab = random.nextInt(Math.ceilDiv(papers, topics * PAPERS_PER_LAB));
        for (int seats = founding || byProlificAuthor ? 1 : random.nextInt(1, LAB_SIZE); seats > 0; seats--) {
            authors.add(person(topic, LAB_SIZE * (lab + 1) + random.nextInt(LAB_SIZE)));
        }
        if (byProlificAuthor) {
            authors.add(prolificAuthor(topic));
        }
        String id = number < 0 ? "fictional-classic-" + -number : "fictional-" + (number + 1);
        Entry entry = Entry.builder()
                .identifier(new Identifier(Identifier.Scheme.USER, id))
                .title(Prose.title(random, titleWords(topic, keywords)))
                .authors(List.copyOf(authors))
                .year(FIRST_YEAR + (number < 0 ? number / topics - 1 : (int) ((long) number * YEARS / papers)))
                .venue("Fictional Journal of " + Lexicon.field(topic))
                .build();
        return new Work(number, topic, entry, keywords, byProlificAuthor);
    }

    private Supplier<String> titleWords(int topic, List<String> keywords) {
        var words = Stream.concat(
                        Stream.concat(Stream.of(Lexicon.word(topic, 0)), keywords.stream())
                                .distinct(),
                        Stream.iterate(1, rank -> rank + 1).map(rank -> Lexicon.word(topic, rank % wordsPerTopic)))
                .iterator();
        return words::next;
    }

    private List<Work> references(Work paper, RandomGenerator random) {
        Set<Work> cited = new LinkedHashSet<>();
        for (int attempt = 0; attempt < 2 * citationsPerPaper && cited.size() < citationsPerPaper; attempt++) {
            int topic = random.nextDouble() < NEIGHBOURING_TOPIC_SHARE ? (paper.topic() + 1) % topics : paper.topic();
            int earlier = paper.number() / topics;
            int place = earlier == 0 || random.nextDouble() < CLASSIC_SHARE
                    ? -1 - skewed(CLASSICS_PER_TOPIC, random)
                    : random.nextBoolean() ? skewed(earlier, random) : earlier - 1 - skewed(earlier, random);
            Work work = work(place * topics + topic);
            if (!work.byProlificAuthor() || random.nextInt(10) == 0) {
                cited.add(work);
            }
        }
        return List.copyOf(cited);
    }

    /** A paragraph for each reference: its context, between sentences on the paper's own subject. */
    private Body body(Work paper, List<Work> cited, RandomGenerator random, List<Context> contexts) {
        StringBuilder text = new StringBuilder();
        List<Body.Anchor> anchors = new ArrayList<>();
        for (int reference = 0; reference < cited.size(); reference++) {
            Work work = cited.get(reference);
            text.append(sentenceAbout(paper, random)).append(". ");
            text.append(sentenceAbout(paper, random)).append(". ");
            int start = text.length();
            int sentences = 1 + random.nextInt(LONGEST_CONTEXT);
            int citing = random.nextInt(sentences);
            for (int sentence = 0; sentence < sentences; sentence++) {
                text.append(
                        sentence == citing
                                ? Prose.sentence(random, () -> wordAbout(random.nextBoolean() ? work : paper, random))
                                : sentenceAbout(work, random));
                if (sentence == citing) {
                    int marker = text.append(' ').length();
                    text.append('[').append(reference + 1).append(']');
                    anchors.add(new Body.Anchor(marker, text.length(), reference));
                }
                text.append(". ");
            }
            contexts.add(new Context(start, text.length() - 1, sentences, work.topic()));
            text.append(sentenceAbout(paper, random)).append(".\n");
        }
        return new Body(text.toString(), anchors);
    }

    private String sentenceAbout(Work work, RandomGenerator random) {
        return Prose.sentence(random, () -> wordAbout(work, random));
    }

    private String wordAbout(Work work, RandomGenerator random) {
        return random.nextInt(4) == 0
                ? work.keywords().get(random.nextInt(KEYWORDS))
                : Lexicon.word(work.topic(), skewed(wordsPerTopic, random));
    }

    private Contributor person(int topic, int member) {
        int number = member * topics + topic;
        String institution = Lexicon.institution(member / LAB_SIZE * topics + topic);
        return new Contributor(Lexicon.familyName(number), Lexicon.givenName(number), List.of(), List.of(institution));
    }

    private SplittableRandom random(int number) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
    }

    /** A number below the bound, with probability close to Zipf's 1 / (n + 1). */
    private static int skewed(int bound, RandomGenerator random) {
        return (int) Math.pow(bound + 1.0, random.nextDouble()) - 1;
    }
}
