package org.ibid.engine.suggest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.ibid.api.Progress;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.Bm25;
import org.ibid.engine.search.IndexRecipe;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.text.WordAnalyzer;

/** Each work in more words than its own, borrowed along its citations. Document {@code w} is work {@code w}. */
final class ProfileIndex {
    private static final int VERSION = 3;

    private final IndexReader index;

    /** One way to describe a work. A pair is two adjacent words. */
    enum Profile {
        TITLE(false),
        TITLE_PAIRS(true),
        /** Its title, its abstract and every sentence that cites it. */
        REPUTATION(false),
        /** For a paper: its title and abstract twice, and the titles of its references. */
        SUBJECT(false),
        SUBJECT_PAIRS(true);

        private final boolean paired;

        Profile(boolean paired) {
            this.paired = paired;
        }

        boolean isPaired() {
            return paired;
        }

        private List<String> terms(List<List<String>> passages) {
            List<String> terms = new ArrayList<>();
            for (List<String> words : passages) {
                for (int word = paired ? 1 : 0; word < words.size(); word++) {
                    terms.add(paired ? words.get(word - 1) + " " + words.get(word) : words.get(word));
                }
            }
            return terms;
        }

        private Field field(List<List<String>> passages) {
            return new Field(name(), new Terms(terms(passages)), Bm25.FIELD);
        }
    }

    ProfileIndex(Literature literature, SearchIndexes indexes, Progress progress) {
        IndexRecipe.Documents documents = (_, writer) -> new Builder(literature).addTo(writer, progress);
        index = indexes.reader(new IndexRecipe("profiles", VERSION, documents), literature);
    }

    /** For each work, BM25 of some passages of stemmed words against its profile. */
    float[] scores(Profile profile, List<List<String>> passages) {
        return Bm25.scores(index, profile.name(), profile.terms(passages), index.maxDoc());
    }

    /** How many titles have a stem. */
    int titlesWith(String stem) {
        try {
            return index.docFreq(new Term(Profile.TITLE.name(), stem));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stems each text once, although many profiles use it. */
    private record Builder(Literature literature, Map<String, String> vocabulary) {
        Builder(Literature literature) {
            this(literature, new ConcurrentHashMap<>());
        }

        void addTo(IndexWriter index, Progress progress) throws IOException {
            Corpus corpus = literature.corpus();
            try (Progress.Stage stage =
                    progress.start("Indexing for drafts", corpus.paperCount() + corpus.workCount())) {
                List<List<List<String>>> citing = citingSentencesByWork(stage);
                List<List<String>> titles = IntStream.range(0, corpus.workCount())
                        .parallel()
                        .mapToObj(work -> stems(literature.work(work).title()))
                        .toList();
                for (int work = 0; work < corpus.workCount(); work++) {
                    index.addDocument(literature.isKnown(work) ? fields(work, titles, citing.get(work)) : List.of());
                    stage.advance(1);
                }
            }
        }

        private List<Field> fields(int work, List<List<String>> titles, List<List<String>> citingSentences) {
            List<List<String>> title = List.of(titles.get(work));
            List<List<String>> own = List.of(titles.get(work), stems(literature.abstractText(work)));
            List<Field> fields = new ArrayList<>(List.of(
                    Profile.TITLE.field(title),
                    Profile.TITLE_PAIRS.field(title),
                    Profile.REPUTATION.field(Stream.concat(own.stream(), citingSentences.stream())
                            .toList())));
            if (literature.corpus().isPaper(work)) {
                List<List<String>> subject = new ArrayList<>(own);
                subject.addAll(own);
                Arrays.stream(literature.corpus().references().row(work))
                        .mapToObj(titles::get)
                        .forEach(subject::add);
                fields.add(Profile.SUBJECT.field(subject));
                fields.add(Profile.SUBJECT_PAIRS.field(subject));
            }
            return fields;
        }

        private List<List<List<String>>> citingSentencesByWork(Progress.Stage stage) {
            record Stemmed(List<String> words, int[] works) {}
            List<Stemmed> sentences = Arrays.stream(
                            literature.corpus().papers().stream().toArray())
                    .parallel()
                    .mapToObj(paper -> {
                        stage.advance(1);
                        return CitingSentence.in(literature.fullText(paper));
                    })
                    .flatMap(List::stream)
                    .map(sentence -> new Stemmed(stems(sentence.wording()), sentence.works()))
                    .toList();
            List<List<List<String>>> byWork = Stream.<List<List<String>>>generate(ArrayList::new)
                    .limit(literature.corpus().workCount())
                    .toList();
            for (Stemmed sentence : sentences) {
                Arrays.stream(sentence.works()).forEach(work -> byWork.get(work).add(sentence.words()));
            }
            return byWork;
        }

        /** Equal stems share one string, or a large corpus would not fit in memory. */
        private List<String> stems(String text) {
            List<String> stems = WordAnalyzer.STEMMING.words(text);
            stems.replaceAll(stem -> vocabulary.computeIfAbsent(stem, _ -> stem));
            return List.copyOf(stems);
        }
    }

    /** Hands Lucene terms that need no more analysis. */
    private static final class Terms extends TokenStream {
        private final CharTermAttribute current = addAttribute(CharTermAttribute.class);
        private final Iterator<String> terms;

        Terms(List<String> terms) {
            this.terms = terms.iterator();
        }

        @Override
        public boolean incrementToken() {
            if (!terms.hasNext()) {
                return false;
            }
            current.setEmpty().append(terms.next());
            return true;
        }
    }
}
