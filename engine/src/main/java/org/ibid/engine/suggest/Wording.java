package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.List;
import org.ibid.engine.suggest.ProfileIndex.Profile;
import org.ibid.engine.text.WordAnalyzer;

/**
 * A query's words, ready to be searched for. A word of the title counts three times, and the body as much as the title
 * and abstract together, however long it is. The body's pairs of words add nothing, and are left out.
 */
final class Wording {
    private final ProfileIndex index;
    private final int[] itself;
    private final List<List<String>> summary;
    private final List<List<String>> body;

    Wording(ProfileIndex index, Query query) {
        this.index = index;
        itself = query.itself();
        List<String> title = WordAnalyzer.STEMMING.words(query.title());
        summary = List.of(title, title, title, WordAnalyzer.STEMMING.words(query.abstractText()));
        body = query.body().lines().map(WordAnalyzer.STEMMING::words).toList();
    }

    /** How well each work's profile matches, from 0 up to 1 for the best. */
    double[] match(Profile profile) {
        double[] matches = scaled(Scores.widen(index.scores(profile, summary)));
        if (body.isEmpty() || profile.isPaired()) {
            return matches;
        }
        double[] ofBody = scaled(Scores.widen(index.scores(profile, body)));
        Arrays.setAll(matches, work -> matches[work] + ofBody[work]);
        return scaled(matches);
    }

    private double[] scaled(double[] scores) {
        for (int work : itself) {
            scores[work] = 0;
        }
        double best = Double.MIN_NORMAL;
        for (double score : scores) {
            best = score > best ? score : best;
        }
        for (int work = 0; work < scores.length; work++) {
            scores[work] /= best;
        }
        return scores;
    }
}
