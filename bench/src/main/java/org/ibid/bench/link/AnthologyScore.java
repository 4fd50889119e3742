package org.ibid.bench.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.link.Keys;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;

/** Scores the linking of GROBID's ACL papers against the curated tables, which the linker never sees. */
final class AnthologyScore {
    private final Linked linked;
    private final Anthology anthology;
    private final Corpus corpus;

    /** The stems of the files of each paper, which are its ids in the anthology. */
    private final Map<Integer, List<String>> stems = new HashMap<>();

    AnthologyScore(Linked linked, Anthology anthology) {
        this.linked = linked;
        this.anthology = anthology;
        this.corpus = linked.linkage().corpus();
        for (int paper = 0; paper < linked.papers().size(); paper++) {
            stems.computeIfAbsent(linked.work(paper), _ -> new ArrayList<>())
                    .add(linked.papers().get(paper).header().label());
        }
    }

    void print() {
        long internal = Arrays.stream(corpus.references().values())
                .filter(corpus::isPaper)
                .count();
        System.out.printf(
                "%,d papers, %,d works, %,d people, %,d internal citations%n",
                corpus.paperCount(), corpus.workCount(), corpus.personCount(), internal);
        printReferences();
        printAuthors();
    }

    /** A link that the tables cannot confirm counts as wrong. */
    private void printReferences() {
        int links = 0;
        int right = 0;
        Pairs grouping = new Pairs();
        for (int paper = 0; paper < linked.papers().size(); paper++) {
            List<Entry> references = linked.papers().get(paper).references();
            for (int i = 0; i < references.size(); i++) {
                int work = linked.work(paper, i);
                anthology
                        .withTitle(references.get(i).title())
                        .ifPresent(truth -> grouping.add(Anthology.id(truth), work));
                List<String> ids = stems.getOrDefault(work, List.of());
                if (ids.stream().anyMatch(id -> anthology.paper(id).isPresent())) {
                    links++;
                    right += anthology
                                    .nearest(references.get(i))
                                    .map(Anthology::id)
                                    .filter(ids::contains)
                                    .isPresent()
                            ? 1
                            : 0;
                }
            }
        }
        System.out.printf(
                "References linked to a paper: precision %.4f (%,d of %,d)%n", (double) right / links, right, links);
        System.out.println("Pairs of references with a curated title: " + grouping);
    }

    /** Scores each place in a byline as one source spells it: in headers, and in one reference to each cited work. */
    private void printAuthors() {
        AuthorScore headers = new AuthorScore();
        AuthorScore cited = new AuthorScore();
        Set<String> seen = new HashSet<>();
        for (int paper = 0; paper < linked.papers().size(); paper++) {
            Linked.Paper read = linked.papers().get(paper);
            int own = linked.work(paper);
            anthology.paper(read.header().label()).ifPresent(truth -> headers.add(read.header(), truth, own));
            for (int i = 0; i < read.references().size(); i++) {
                Entry reference = read.references().get(i);
                int work = linked.work(paper, i);
                anthology
                        .withTitle(reference.title())
                        .filter(truth -> seen.add(Anthology.id(truth)))
                        .ifPresent(truth -> cited.add(reference, truth, work));
            }
        }
        headers.print("papers");
        cited.print("cited works");
    }

    private final class AuthorScore {
        private final Pairs ours = new Pairs();
        private final Pairs baseline = new Pairs();

        /** Takes the authors whose family name stands once in both the printed and the curated byline. */
        void add(Entry printed, Entry curated, int work) {
            for (Contributor truth : curated.authors()) {
                String family = Keys.compact(truth.family());
                Optional<Contributor> author = onlyOne(printed.authors(), family);
                if (author.isPresent() && onlyOne(curated.authors(), family).isPresent()) {
                    String given = Keys.compact(author.get().given());
                    ours.add(anthology.identity(truth), person(work, family));
                    baseline.add(
                            anthology.identity(truth), family + " " + given.substring(0, Math.min(1, given.length())));
                }
            }
        }

        /** An author whom the linker lost stands alone, which costs recall. */
        private Object person(int work, String family) {
            return Arrays.stream(corpus.authors().row(work))
                    .filter(person -> Keys.compact(
                                    linked.linkage().people().get(person).name())
                            .endsWith(family))
                    .<Object>mapToObj(Integer::valueOf)
                    .findFirst()
                    .orElse(work + family);
        }

        private static Optional<Contributor> onlyOne(List<Contributor> authors, String family) {
            List<Contributor> found = authors.stream()
                    .filter(author -> Keys.compact(author.family()).equals(family))
                    .toList();
            return found.size() == 1 ? Optional.of(found.getFirst()) : Optional.empty();
        }

        void print(String what) {
            System.out.println("Authors of " + what + ": " + ours);
            System.out.println("  by surname and initial: " + baseline);
        }
    }
}
