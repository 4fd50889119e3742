/**
 * The one ranking design: gather candidates cheaply, compute named features, and combine them with a small learned
 * model.
 */
@NullMarked
package org.ibid.engine.rank;

import org.jspecify.annotations.NullMarked;
