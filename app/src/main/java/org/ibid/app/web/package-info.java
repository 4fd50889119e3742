/**
 * The web explorer and its JSON API. Each route reads its parameters, calls the workspace and renders the result.
 */
@NullMarked
package org.ibid.app.web;

import org.jspecify.annotations.NullMarked;
