package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.link.Description.Role;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;
import org.ibid.formats.Entry;

/** Takes records one at a time, in any order, and links them. An instance serves one thread and one run. */
public final class Linker {
    /** Rises whenever the same records would link differently, so that what was linked before is linked again. */
    public static final int VERSION = 1;

    private Records.Builder added = new Records.Builder();

    /**
     * Adds the next record.
     *
     * @param source the path of its file, which tells apart tables that use the same ids
     * @param fullText whether it has a body, so that its label is the stem of its file
     */
    public void add(String source, Entry header, List<Entry> references, boolean fullText) {
        added.add(source, header, references, fullText ? Role.FULL_TEXT : Role.RECORD);
    }

    /** Links the records that were added. */
    public Linkage link(Corrections corrections) {
        Records records = added.build();
        added = new Records.Builder(); // Frees its tables for what follows.
        Corrector corrector = new Corrector(corrections);
        List<String> warnings = new ArrayList<>();
        Directory works = corrector.works(records.descriptions(), matchWorks(records, warnings));

        int[] years = new int[works.size()];
        Authorships authorships = new Authorships();

        Work[] details = new Work[works.size()];
        IntStream.range(0, works.size())
                .parallel()
                .mapToObj(work -> {
                    List<Description> own = Arrays.stream(works.members().row(work))
                            .mapToObj(records.descriptions()::get)
                            .toList();
                    Consensus consensus = new Consensus(own);
                    details[work] = consensus.work(works.ids().get(work));
                    years[work] = consensus.year();
                    return Byline.of(own);
                })
                .forEachOrdered(authorships::add);

        NameTable names = new NameTable(authorships);
        PersonIds personIds = new PersonIds(authorships, names, works.ids());
        Directory people =
                corrector.people(personIds, new PersonMatcher(authorships, names).match(), authorships, works);
        List<Person> persons = IntStream.range(0, people.size())
                .parallel()
                .mapToObj(person -> personIds.person(
                        people.ids().get(person), people.members().row(person)))
                .toList();

        int[] recordWorks = worksOf(records.headers(), works);
        IntLists referenceWorks = new IntLists(
                records.references().offsets(), worksOf(records.references().values(), works));
        BitSet papers = new BitSet();
        Arrays.stream(recordWorks).forEach(papers::set);
        Corpus corpus = Corpus.of(
                citations(Directory.itemsByLabel(recordWorks, works.size()), referenceWorks),
                authorships.byWork(people.groups()).distinct(people.size(), _ -> true),
                people.size(),
                years,
                papers);
        return new Linkage(
                corpus,
                List.of(details),
                persons,
                recordWorks,
                referenceWorks,
                works.aliases(),
                people.aliases(),
                corrector.idle(),
                warnings);
    }

    /** A label for each description, equal for those of one work. The surest evidence goes first. */
    private static int[] matchWorks(Records records, List<String> warnings) {
        List<Description> descriptions = records.descriptions();
        UserIds userIds = new UserIds(descriptions);
        warnings.addAll(userIds.separateHomonyms());
        SharedIdentifiers identifiers = new SharedIdentifiers(descriptions);
        warnings.addAll(identifiers.dropMistaken());
        Clusters clusters = new Clusters(descriptions);
        userIds.join(clusters);
        identifiers.join(clusters);
        if (descriptions.stream().anyMatch(each -> each.userId().isEmpty() && !each.isBare())) {
            new TitleMatcher(descriptions, clusters).join();
            new PlaceMatcher(descriptions, clusters).join();
            new TwinLists(records, clusters).join();
        }
        return clusters.roots();
    }

    /** Overwrites the ranks, which may fill hundreds of megabytes, with their works. */
    private static int[] worksOf(int[] ranks, Directory works) {
        int[] groups = works.groups();
        Arrays.setAll(ranks, i -> ranks[i] == Linkage.NO_WORK ? Linkage.NO_WORK : groups[ranks[i]]);
        return ranks;
    }

    /** For each work, the other works that any of its records cites. */
    private static IntLists citations(IntLists recordsByWork, IntLists referenceWorks) {
        int[] offsets = new int[recordsByWork.rowCount() + 1];
        int[] cited = new int[referenceWorks.valueCount()];
        int size = 0;
        for (int work = 0; work < recordsByWork.rowCount(); work++) {
            int start = size;
            int end = size;
            for (int record : recordsByWork.row(work)) {
                System.arraycopy(
                        referenceWorks.values(),
                        referenceWorks.start(record),
                        cited,
                        end,
                        referenceWorks.length(record));
                end += referenceWorks.length(record);
            }
            Arrays.sort(cited, start, end);
            for (int i = start; i < end; i++) {
                if (cited[i] != work && cited[i] != Linkage.NO_WORK && (size == start || cited[i] != cited[size - 1])) {
                    cited[size++] = cited[i];
                }
            }
            offsets[work + 1] = size;
        }
        return new IntLists(offsets, Arrays.copyOf(cited, size));
    }
}
