/**
 * The two held-out experiments of Kataria et al.: the perplexity of unseen words, and the prediction of cited authors.
 * What a test paper holds back is taken out before the vocabulary is chosen, so no part of it reaches training.
 */
@NullMarked
package org.ibid.engine.topic.evaluation;

import org.jspecify.annotations.NullMarked;
