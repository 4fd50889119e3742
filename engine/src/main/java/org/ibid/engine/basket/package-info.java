/**
 * The file of saved baskets. It names works by id, so that it outlives imports.
 */
@NullMarked
package org.ibid.engine.basket;

import org.jspecify.annotations.NullMarked;
