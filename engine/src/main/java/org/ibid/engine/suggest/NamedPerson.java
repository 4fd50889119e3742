package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Person;
import org.ibid.engine.search.Resolver;
import org.ibid.formats.Contributor;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Names;

/**
 * Someone whom a draft or a user names, such as an author or a blocked reviewer. A name can fit several people of the
 * literature, and one person can be there under several spellings, so a check for conflicts considers them all.
 *
 * @param people everyone whom the name fits, the likeliest first
 * @param institutions those that the draft gives
 */
record NamedPerson(String name, int[] people, List<String> institutions) {
    boolean couldBe(int person) {
        return IntList.of(people).contains(person);
    }

    IntStream likeliest() {
        return Arrays.stream(people).limit(1);
    }

    /** Looks names up in one literature. */
    record Finder(Literature literature, Resolver resolver) {
        /** An author as a draft gives them. */
        NamedPerson of(Contributor author) {
            String name = nameOf(author);
            return new NamedPerson(name, join(resolver.people(name), resolver.people(author)), author.institutions());
        }

        /** A person of the literature, with the other spellings of their name. */
        NamedPerson of(int person) {
            Person known = literature.person(person);
            int[] spellings = resolver.people(Contributor.named(known.family(), known.given()));
            return new NamedPerson(known.name(), join(new int[] {person}, spellings), List.of());
        }

        /** Each text is an id, a name in any order, or a list of them. */
        List<NamedPerson> typed(List<String> texts) {
            return texts.stream().flatMap(this::split).map(this::typed).toList();
        }

        private Stream<String> split(String list) {
            return Arrays.stream(list.split("[;\n]", -1)).map(String::strip).flatMap(text -> {
                List<Contributor> names = Names.parseList(text);
                return names.size() == 1
                                || literature.findPerson(text).isPresent()
                                || Identifiers.orcid(text).isPresent()
                        ? Stream.of(text)
                        : names.stream().map(Finder::nameOf);
            });
        }

        private static String nameOf(Contributor person) {
            return (person.given() + " " + person.family()).strip();
        }

        private NamedPerson typed(String text) {
            OptionalInt identified = literature.findPerson(text.strip());
            if (identified.isPresent()) {
                return of(identified.getAsInt());
            }
            Contributor name = Names.parse(text);
            int[] likely = resolver.people(text);
            int[] reversed = resolver.people(Contributor.named(name.given(), name.family()));
            boolean isReversed = likely.length > 0 && IntList.of(reversed).contains(likely[0]);
            return new NamedPerson(
                    text.strip(), join(join(likely, resolver.people(name)), isReversed ? reversed : likely), List.of());
        }

        private static int[] join(int[] first, int[] second) {
            return IntStream.concat(Arrays.stream(first), Arrays.stream(second))
                    .distinct()
                    .toArray();
        }
    }
}
