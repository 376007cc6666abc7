// Runs before npm builds the package. `npm install --global` of a git URL hands `--global` on to the install that should
// fetch the build's tools, and then links to a folder that it deletes, so the only help is to name the way that works.
try {
  import.meta.resolve("esbuild");
} catch {
  console.error(`tt cannot be built, because npm has not fetched the tools that build it.
To install it from a git URL, pack it first:

  npm install --global "./$(npm pack --silent --allow-git=all --ignore-scripts=false git+URL)"
`);
  process.exitCode = 1;
}
