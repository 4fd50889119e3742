/** The options and results of fetching papers from a service. A result says what is missing as well as what arrived. */
@NullMarked
package org.ibid.api.fetch;

import org.jspecify.annotations.NullMarked;
