/** The jobs that run on Apache Spark. They only place data and carry results: the readers, the sampler and the solvers are those of the local product. */
@NullMarked
package org.ibid.spark;

import org.jspecify.annotations.NullMarked;
