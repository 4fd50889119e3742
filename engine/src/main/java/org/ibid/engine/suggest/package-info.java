/**
 * Ranks works, authors and reviewers for a draft. The same features answer a user's draft and the held-out papers that
 * weights are fitted and tested on.
 */
@NullMarked
package org.ibid.engine.suggest;

import org.jspecify.annotations.NullMarked;
