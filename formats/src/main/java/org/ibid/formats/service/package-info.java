/** Clients for OpenAlex and Europe PMC, and the HTTP that every client shares. A request keeps to its service's rate, is retried where that can help, and otherwise fails with the cause. */
@NullMarked
package org.ibid.formats.service;

import org.jspecify.annotations.NullMarked;
