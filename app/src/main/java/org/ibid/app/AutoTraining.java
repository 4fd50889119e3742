package org.ibid.app;

import org.ibid.api.catalog.Status;
import org.ibid.api.catalog.Status.ModelState;
import org.ibid.api.source.Holdings;

/** When an import is followed by training that nobody asked for. It must never replace a model of the user's own. */
public final class AutoTraining {
    private AutoTraining() {}

    /** Whether there is text, and either no model or one from the other side of a change to or from the sample. */
    public static boolean isDue(Status before, Status after) {
        ModelState model = after.model().state();
        Holdings.Coverage with = after.holdings().papersWith();
        return with.title() + with.abstractText() + with.fullText() > 0
                && (model == ModelState.NONE
                        || (model == ModelState.STALE && (before.fictional() || after.fictional())));
    }
}
