@param java.util.List<String> notices
@for(String notice : notices)
  <p class="notice" role="status">${notice}</p>
@endfor
