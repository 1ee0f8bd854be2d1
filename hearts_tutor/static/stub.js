/* Generated from frontend/ by `make frontend`. Do not edit. */
AbortSignal.any??=t=>{let e=new AbortController;for(let r of t)r.aborted&&e.abort(),r.addEventListener("abort",()=>e.abort());return e.signal};var o={async render(t){let e=await t.host.getWidget(t.model.get("_bundle"));t.signal.aborted||e.exports.show(t)}};export{o as default};
