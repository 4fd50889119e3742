/**
 * What immutable objects need in order to be shared between threads. It lets them put off costly work until someone
 * asks.
 */
@NullMarked
package org.ibid.core.concurrent;

import org.jspecify.annotations.NullMarked;
