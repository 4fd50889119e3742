package org.ibid.engine.text;

import java.util.List;
import org.apache.lucene.analysis.CharArraySet;

/** English words that play a fixed part, in lower case. */
final class WordLists {
    /** Function words, which neither search nor topics use. */
    static final CharArraySet STOP_WORDS = setOf("""
            a about above across after again against all almost along already also although always am among an and
            another any are aren't around as at be because been before being below between both but by can can't cannot
            could did didn't do does doesn't doing don't done down during each either else etc even ever every few for
            from further had has have having he hence her here hers herself him himself his how however i if in into is
            isn't it its itself just may me might more moreover most much must my myself neither no nor not now of off
            often on once only onto or other others otherwise our ours ourselves out over own per quite rather same
            several shall she should since so some still such than that the their theirs them themselves then there
            thereby therefore these they this those though through throughout thus to too toward towards under unless
            until up upon us very via was we were what when where whereas whether which while who whom whose why will
            with within without would yet you your yours
            """);

    /** Words whose full stop ends no sentence. */
    static final CharArraySet ABBREVIATIONS = setOf("""
            al approx ca cf ch chap dr e.g eq eqn eqns eqs fig figs i.e mr mrs pp prof ref refs resp sec sect
            sp spp st suppl tab viz vol vs w.r.t
            """);

    private WordLists() {}

    private static CharArraySet setOf(String words) {
        return CharArraySet.unmodifiableSet(
                new CharArraySet(List.of(words.replace('\n', ' ').split(" ")), false));
    }
}
