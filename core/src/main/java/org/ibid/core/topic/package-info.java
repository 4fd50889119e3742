/**
 * One collapsed Gibbs sampler for LDA and for the author models of Kataria, Mitra, Caragea and Giles (IJCAI 2011),
 * whose equation numbers are used here. The models differ only in their {@link org.ibid.core.topic.TrainingData}, and
 * a {@link org.ibid.core.topic.Chain} samples them all.
 */
@NullMarked
package org.ibid.core.topic;

import org.jspecify.annotations.NullMarked;
