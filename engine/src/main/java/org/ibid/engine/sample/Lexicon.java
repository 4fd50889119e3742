package org.ibid.engine.sample;

import java.util.List;
import java.util.Locale;

/** The words and names of the fictional literature. */
final class Lexicon {
    private record Field(String name, List<String> words) {
        Field(String name, String words) {
            this(name, List.of(words.split("\\s+")));
        }
    }

    private static final List<Field> FIELDS = List.of(
            new Field("Dragon Ecology", """
                    dragon hoard lair wyvern hatchling wingspan clutch roost talon ember moult territory prey migration
                    nesting caldera predation foraging drake scorch brood hibernation crag plumage"""),
            new Field("Lunar Farming", """
                    lunar regolith greenhouse crater harvest seedling irrigation crop barley dome compost germination
                    moonlight orchard furrow pollination tuber yield fallow sprout trellis mulch grafting silo"""),
            new Field("Clockwork Computing", """
                    clockwork gear escapement automaton mainspring ratchet cam pendulum flywheel brass cog winding
                    register linkage backlash punchcard spindle torque lever pinion governor bearing crank dial"""),
            new Field("Cloud Cartography", """
                    cloud atlas cumulus contour projection meridian vapour cirrus surveying legend isobar compass
                    triangulation nimbus gazetteer mist latitude fog chart sextant horizon drizzle grid landmark"""),
            new Field("Kraken Acoustics", """
                    kraken song sonar abyss echo hydrophone tentacle trench chorus resonance pitch reef whistle tide
                    melody rumble dialect harmonic seabed brine timbre lagoon murmur cadence"""),
            new Field("Potion Chemistry", """
                    potion elixir cauldron tincture distillation mandrake reagent phial brew antidote potency alembic
                    infusion nightshade solvent sediment dosage ferment crucible essence simmer residue salve vinegar"""),
            new Field("Airship Logistics", """
                    airship cargo mooring ballast gondola freight hangar route fleet buoyancy timetable convoy
                    propeller envelope tariff courier docking altitude manifest rigging depot headwind pilot keel"""),
            new Field("Dream Archaeology", """
                    dream excavation slumber relic stratum nightmare artefact lucid shard ruin reverie burial pottery
                    lullaby trowel inscription tomb pillow mosaic dating sleeper shrine fresco amulet"""));

    private static final String ONSETS = "bdfgklmnprstvz";
    private static final String VOWELS = "aeiou";
    private static final int SYLLABLES = ONSETS.length() * VOWELS.length();
    private static final List<String> GIVEN_NAMES = List.of("""
            Ada Bram Cora Dov Edda Finn Greta Hugo Ines Jory Kaia Lev Mira Nils Oona Pavel Quinn Rhea Soren Tova Ulf
            Vera Wren Xan Yara Zeno""".split("\\s+"));

    private Lexicon() {}

    static String field(int topic) {
        return topic < FIELDS.size() ? FIELDS.get(topic).name() : capitalized(coin(topic)) + " Studies";
    }

    /** The word of a topic with this frequency rank. No two topics share a word. */
    static String word(int topic, int rank) {
        if (topic < FIELDS.size() && rank < FIELDS.get(topic).words().size()) {
            return FIELDS.get(topic).words().get(rank);
        }
        return coin(topic) + "x" + coin(rank);
    }

    /** A different surname for each number. */
    static String familyName(int person) {
        return capitalized(coin(person * 37L + 101)) + (person % 2 == 0 ? "rn" : "ll");
    }

    static String givenName(int person) {
        return GIVEN_NAMES.get(Math.floorMod(person * 7, GIVEN_NAMES.size()));
    }

    static String institution(int number) {
        return "Fictional University of " + capitalized(coin(number * 53L + 200));
    }

    static String capitalized(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Spells a number in syllables. */
    private static String coin(long number) {
        StringBuilder word = new StringBuilder();
        long rest = number;
        do {
            int syllable = (int) (rest % SYLLABLES);
            word.append(ONSETS.charAt(syllable % ONSETS.length())).append(VOWELS.charAt(syllable / ONSETS.length()));
            rest /= SYLLABLES;
        } while (rest > 0);
        return word.toString();
    }
}
