package org.ibid.engine.store;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.ibid.api.IbidException;
import org.ibid.api.source.Holdings;
import org.ibid.core.concurrent.Lazy;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.DamagedFileException;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;

/**
 * A literature mapped from its {@link LiteratureFile}. The bodies are most of the file and few commands need them, so
 * they alone are not checked until their first use.
 */
final class StoredLiterature implements Literature {
    private final ArrayFile file;
    private final Supplier<StoredLiterature> rebuilt;
    private final Corpus corpus;
    private final String fingerprint;
    private final Holdings holdings;
    private final Names workNames;
    private final List<String> titles;
    private final List<String> venues;
    private final List<String> volumes;
    private final List<String> pages;
    private final List<String> dois;
    private final List<String> abstracts;
    private final Names personNames;
    private final List<String> familyNames;
    private final List<String> givenNames;
    private final List<String> institutions;
    private final Lazy<Bodies> bodies = new Lazy<>(this::loadBodies);

    private record Bodies(List<String> texts, IntLists mentions) {}

    /** Sorted ids, and sorted aliases with the number that each stands for. */
    private record Names(List<String> ids, List<String> aliases, IntBuffer numbers) {
        Names(ArrayFile file, String kind) throws IOException {
            this(
                    file.strings(kind + " ids"),
                    file.strings(kind + " aliases"),
                    file.buffer(kind + " aliases numbers").asIntBuffer());
        }

        OptionalInt find(String name) {
            int number = Collections.binarySearch(ids, name);
            if (number >= 0) {
                return OptionalInt.of(number);
            }
            int alias = Collections.binarySearch(aliases, name);
            return alias >= 0 ? OptionalInt.of(numbers.get(alias)) : OptionalInt.empty();
        }
    }

    /** {@code rebuilt} writes the cache anew, should the bodies prove damaged. */
    StoredLiterature(ArrayFile file, Supplier<StoredLiterature> rebuilt) throws IOException {
        this.file = file;
        this.rebuilt = rebuilt;
        corpus = new Corpus(
                file.intLists("references"),
                file.intLists("citers"),
                file.intLists("authors"),
                file.intLists("writings"),
                file.ints("years"),
                BitSet.valueOf(file.longs("papers")));
        fingerprint = file.text("fingerprint");
        holdings = LiteratureFile.holdings(file, corpus);
        workNames = new Names(file, "work");
        titles = file.strings("titles");
        venues = file.strings("venues");
        volumes = file.strings("volumes");
        pages = file.strings("pages");
        dois = file.strings("dois");
        abstracts = file.strings("abstracts");
        personNames = new Names(file, "person");
        familyNames = file.strings("family names");
        givenNames = file.strings("given names");
        institutions = file.strings("institutions");
    }

    Holdings holdings() {
        return holdings;
    }

    @Override
    public Corpus corpus() {
        return corpus;
    }

    @Override
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public Work work(int work) {
        return new Work(
                workNames.ids().get(work),
                titles.get(work),
                venues.get(work),
                volumes.get(work),
                pages.get(work),
                dois.get(work));
    }

    @Override
    public Person person(int person) {
        String places = institutions.get(person);
        return new Person(
                personNames.ids().get(person),
                familyNames.get(person),
                givenNames.get(person),
                places.isEmpty() ? List.of() : places.lines().toList());
    }

    @Override
    public OptionalInt findWork(String id) {
        return workNames.find(id);
    }

    @Override
    public OptionalInt findPerson(String id) {
        return personNames.find(id);
    }

    @Override
    public String abstractText(int work) {
        return abstracts.get(work);
    }

    @Override
    public FullText fullText(int work) {
        Bodies all = bodies.get();
        return new FullText(
                all.texts().get(work), FullText.Mention.unpack(all.mentions().row(work)));
    }

    private Bodies loadBodies() {
        try {
            return new Bodies(file.strings("bodies"), file.intLists("mentions"));
        } catch (DamagedFileException e) {
            StoredLiterature whole = rebuilt.get();
            if (!whole.fingerprint.equals(fingerprint)) {
                throw new IbidException("The workspace changed while its cache was rebuilt. Try again.", e);
            }
            return whole.bodies.get();
        }
    }

    @Override
    public long mentionCount() {
        return holdings.mentions();
    }
}
