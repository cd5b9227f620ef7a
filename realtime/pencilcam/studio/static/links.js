// The outputs' URLs, ready to copy.

export function mount(root, query) {
  for (const row of root.querySelectorAll(".link")) {
    const [input, button] = row.querySelectorAll("input, button");
    input.value = location.origin + row.dataset.path + (query ?? "");
    button.onclick = () => {
      input.select();
      document.execCommand("copy"); // navigator.clipboard exists only on secure pages
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    };
  }
}
