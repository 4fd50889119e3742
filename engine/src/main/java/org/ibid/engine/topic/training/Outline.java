package org.ibid.engine.topic.training;

import java.util.BitSet;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.Window;

/**
 * What the driver of a cluster knows of a paper: one stand-in for each stretch of words that no window can cut. Links,
 * windows and the model are worked out on outlines as on whole papers, and only the sampler needs the way back.
 *
 * @param paper the paper with stand-ins for its words
 * @param positions for each stand-in, where its stretch starts among the paper's words
 */
public record Outline(PaperText paper, int[] positions) {
    private static final int STAND_IN = 0;

    public static Outline of(PaperText paper, ModelKind model, Window window) {
        int[] words = paper.words();
        var starts = new BitSet();
        starts.set(0);
        if (model == ModelKind.ACT) {
            paper.sentences().forEach(sentence -> starts.set(sentence.start()));
        }
        if (model == ModelKind.ACT && window == Window.FIXED) {
            for (PaperText.Mention mention : paper.mentions()) {
                starts.set(mention.neighbours().start());
                starts.set(mention.neighbours().end());
            }
        }
        // Dynamic windows read a short paper as they read a title, and must be able to tell that it is short.
        boolean dynamic = model == ModelKind.ACT && window == Window.DYNAMIC;
        int opening = dynamic ? SamplerInput.FEWEST_DESCRIBING_WORDS : 0;
        starts.set(0, opening);
        return new Outline(
                paper.withWords(
                        at -> !starts.get(at) ? PaperText.DROPPED : words.length < opening ? words[at] : STAND_IN),
                starts.get(0, words.length).stream().toArray());
    }
}
